import { useEffect, useState, useSyncExternalStore } from 'react';
import type { MapScreen } from '../../../art/siege/callouts';
import {
  boxAround,
  Crowding,
  onScreen,
  type PinnedBox,
  type ScreenBox,
} from '../../../art/siege/screen-boxes';
import { playerPixels } from '../../../art/siege/tokens';
import type { Stage } from '../../../canvas/stage';
import { middleOfTile } from '../../../engine/point';
import { isTarget } from '../../../engine/siege/landmarks';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { SiegeView } from '../../../engine/siege/model/view';

/** Labels follow the camera through CSS, and are placed afresh only when it has moved this far, or rests. */
const PAN_PIXELS = 40;
const STEPS_PER_DOUBLING = 8;
const REST_MS = 150;

/** What labels must keep off: the players, the gates and statues, drawn words, and the bars that float over the map. */
export function useMapScreen(
  { camera, beforeDraw, host }: Stage,
  field: Battlefield,
  drawn: PinnedBox[],
  view?: SiegeView,
): MapScreen {
  const { viewport } = camera;
  useSyncExternalStore(beforeDraw, () =>
    [viewport.x / PAN_PIXELS, viewport.y / PAN_PIXELS, viewport.screenWidth, viewport.screenHeight]
      .concat(Math.log2(camera.tileSize) * STEPS_PER_DOUBLING)
      .map(Math.round)
      .join(),
  );
  const [, setRestingPlace] = useState('');
  useEffect(() => {
    let timer: number;
    return beforeDraw(() => {
      // Read now, since the stage may be gone when the time is up.
      const place = [viewport.x, viewport.y, camera.tileSize].join();
      clearTimeout(timer);
      timer = window.setTimeout(setRestingPlace, REST_MS, place);
    });
  }, [beforeDraw, camera, viewport]);
  const { screenWidth: width, screenHeight: height } = viewport;
  const crowding = new Crowding(width, height);
  const size = playerPixels(camera.tileSize) + camera.tileSize / 2;
  view?.players.x.forEach((x, row) =>
    crowding.take(boxAround(camera.toScreen(middleOfTile({ x, y: view.players.y[row]! })), size)),
  );
  for (const { area } of field.structures.filter(isTarget)) {
    const { x, y } = camera.toScreen({ x: area.left, y: area.top + 1 });
    const far = camera.toScreen({ x: area.right + 1, y: area.bottom });
    crowding.take({ x, y, width: far.x - x, height: far.y - y });
  }
  const covered = [...useBarBoxes(host), ...drawn.map((words) => onScreen(camera, words))];
  return { width, height, crowding, covered };
}

/** Measured after each render, since a caption may have appeared in that same one. */
function useBarBoxes(host: HTMLElement): ScreenBox[] {
  // As text, so that only a change renders again.
  const [boxes, setBoxes] = useState('[]');
  useEffect(() => {
    const frame = requestAnimationFrame(() => setBoxes(JSON.stringify(barBoxesOver(host))));
    return () => cancelAnimationFrame(frame);
  });
  return JSON.parse(boxes) as ScreenBox[];
}

function barBoxesOver(host: HTMLElement): ScreenBox[] {
  const corner = host.getBoundingClientRect();
  return [...(host.parentElement?.querySelectorAll('[data-at]') ?? [])].map((bar) => {
    const { x, y, width, height } = bar.getBoundingClientRect();
    return { x: x - corner.x, y: y - corner.y, width, height };
  });
}
