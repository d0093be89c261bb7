import { useSyncExternalStore } from 'react';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import type { Rect } from '../../../engine/siege/map/tiles';

export function useAreaInView(scene: SiegeScene): Rect {
  // As text, so that only a move of the camera renders the caller.
  const area = useSyncExternalStore(scene.stage.beforeDraw, () =>
    JSON.stringify(scene.areaInView()),
  );
  return JSON.parse(area) as Rect;
}
