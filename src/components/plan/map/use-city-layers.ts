import { useEffect, useMemo } from 'react';
import { groundOf } from '../../../art/plan/ground';
import type { CityScene } from '../../../canvas/plan/city-scene';
import { footprints } from '../../../engine/city/buildings';
import { radiusAt } from '../../../engine/city/land';
import { cityAfter } from '../../../engine/city/order/order';
import { planBoundsOf, CORNERSTONE, grownBy, overlaps } from '../../../engine/city/tiles';
import { usePlanEditor } from '../../../state/plan/editor';
import { orderOf, type PlanAnalysis } from '../analysis';
import { cityLayer } from './city-layer';

/** A stray building farther than this outside the land is reached through the list, not the map. */
const STRAY_REACH = 24;

/** Keeps the ground, the camera's bounds and the city in step with the plan. */
export function useCityLayers(scene: CityScene | undefined, analysis: PlanAnalysis): void {
  const { rules, plan } = analysis;
  const tab = usePlanEditor((editor) => editor.tab);
  const stepsShown = usePlanEditor((editor) => editor.stepsShown);
  const order = stepsShown === undefined ? undefined : orderOf(analysis);
  const cityRank = order?.reachable
    ? (cityAfter(order, stepsShown!)?.cityRank ?? 1)
    : plan.cityRank;
  const { plot } = plan;
  useEffect(
    () => scene?.showGround(groundOf(rules, { plot, cityRank })),
    [scene, rules, plot, cityRank],
  );

  const { x, z, width, depth } = useMemo(() => {
    const land = grownBy(
      CORNERSTONE,
      Math.max(...[0, 1].map((more) => radiusAt(rules, plan.cityRank + more))),
    );
    const rects = footprints(rules, plan.buildings);
    return planBoundsOf([
      land,
      ...rects.filter((rect) => overlaps(rect, grownBy(land, STRAY_REACH))),
    ]);
  }, [rules, plan]);
  useEffect(
    () => scene?.stage.camera.setBounds({ x, y: z, width, height: depth }),
    [scene, x, z, width, depth],
  );

  const visit = usePlanEditor((editor) => editor.visit);
  useEffect(() => scene?.stage.camera.fit(), [scene, visit]);

  useEffect(
    () => scene?.showCity(cityLayer(analysis, tab, stepsShown)),
    [scene, analysis, tab, stepsShown],
  );
}
