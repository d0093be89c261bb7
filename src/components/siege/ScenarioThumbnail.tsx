import { useEffect, useRef, type ReactNode } from 'react';
import { frontFrame } from '../../art/siege/framing';
import { paintField } from '../../art/siege/portrait';
import type { GameData } from '../../engine/data/game-data';
import { memoised } from '../../engine/memoised';
import type { Scenario } from '../../engine/siege/scenario';
import { useGameData } from '../../state/siege/game-data';
import { battlefieldOrFallback } from '../../state/siege/maps';

const SIZE = { width: 480, height: 360 };

/** Most of a library shares one map, and painting it for every card would stall the dialog. */
const galleryOf = memoised<GameData, Map<string, HTMLCanvasElement>>(() => new Map());

function pictureOf(data: GameData, map: Scenario['map']): HTMLCanvasElement {
  const pictures = galleryOf(data);
  const key = JSON.stringify(map);
  if (!pictures.has(key)) {
    const picture = Object.assign(document.createElement('canvas'), SIZE);
    const { field } = battlefieldOrFallback(data, map);
    const context = picture.getContext('2d', { willReadFrequently: true })!;
    paintField(context, { data, field }, frontFrame(field));
    pictures.set(key, picture);
  }
  return pictures.get(key)!;
}

export function ScenarioThumbnail({ document: { map } }: { document: Scenario }): ReactNode {
  const data = useGameData();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => canvas.current!.getContext('2d')!.drawImage(pictureOf(data, map), 0, 0),
    [data, map],
  );
  return <canvas ref={canvas} {...SIZE} style={{ width: '100%' }} aria-hidden />;
}
