import { useEffect, useRef, useSyncExternalStore } from 'react';
import { firstWallFrame, openingFrame } from '../../../art/siege/framing';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import type { GameData } from '../../../engine/data/game-data';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { usePlayerNames } from '../../../state/siege/player-names';
import { useStatus } from '../../../state/siege/use-source';

/** For what lies over the map, once its scene is built. */
export interface SceneProps {
  source: SiegeSource;
  scene: SiegeScene;
}

const PHONE_ON_ITS_SIDE = matchMedia('(max-height: 500px) and (orientation: landscape)');

function onTurn(listener: () => void): () => void {
  PHONE_ON_ITS_SIDE.addEventListener('change', listener);
  return () => PHONE_ON_ITS_SIDE.removeEventListener('change', listener);
}

/** Frames go from the source straight to the canvas. React only says what to frame and stress. */
export function useScene(data: GameData, source: SiegeSource, scene: SiegeScene | undefined): void {
  const field = useStatus(source, 'field');
  const crest = useStatus(source, 'alliances')[0]?.crest;
  const names = usePlayerNames(source);
  const report = useStatus(source, 'report');
  const { alliance, group } = useCommanded(source);
  const isLow = useSyncExternalStore(onTurn, () => PHONE_ON_ITS_SIDE.matches);
  const framed = useSiegeEditor((editor) => editor.framed);
  const deaths = useSiegeEditor((editor) =>
    editor.showsDeaths ? report?.deathsByCell : undefined,
  );

  useEffect(() => {
    if (!scene) return;
    const draw = (): void => {
      const { playing, speed } = source.status.value;
      scene.showView(source.frame.value, playing ? speed : 0);
    };
    scene.showField({ data, field, crest });
    draw();
    return source.frame.subscribe(draw);
  }, [data, source, scene, field, crest]);
  const asked = useRef<{ scene: SiegeScene; field: Battlefield }>(undefined);
  // Not again when the forces change, or the map would jump at every edit.
  useEffect(() => {
    // Turning a phone must not lose a place that was asked for, such as a member's marker.
    if (asked.current?.scene === scene && asked.current?.field === field) return;
    scene?.frame(
      isLow ? firstWallFrame(field) : openingFrame(field, source.status.value.alliances),
    );
  }, [source, scene, field, isLow]);
  useEffect(() => {
    if (!framed || !scene) return;
    scene.frame(framed);
    asked.current = { scene, field };
    useSiegeEditor.setState({ framed: undefined });
  }, [scene, field, framed]);
  useEffect(() => scene?.fight.setFocus({ alliance, group }), [scene, alliance, group]);
  useEffect(() => scene?.fight.names.show(names), [scene, names]);
  useEffect(() => scene?.heat.show(deaths), [scene, deaths]);
}
