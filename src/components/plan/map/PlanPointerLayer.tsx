import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { CityScene } from '../../../canvas/plan/city-scene';
import { footprints, nameOf, totalPriceOf } from '../../../engine/city/buildings';
import { findPlot, worldTile } from '../../../engine/city/land';
import {
  planBoundsOf,
  CORNERSTONE,
  covers,
  formatTile,
  type PlanTile,
} from '../../../engine/city/tiles';
import { middleOfTile } from '../../../engine/point';
import { countOf, formatNumber } from '../../../engine/words';
import { usePointer } from '../../../state/map/pointer';
import { attempt, type Attempt } from '../../../state/plan/attempt';
import { usePlanEditor } from '../../../state/plan/editor';
import { buildingAt, intentOf, tileUnder } from '../../../state/plan/tools';
import { Pin } from '../../map/StageView';
import { usePlanAnalysis, type PlanAnalysis } from '../analysis';
import { pointerLayer } from './pointer-layer';
import styles from './Map.module.css';
import { Reasons } from './RefusalCard';

/** Pixels that a callout needs under the ghost; with less, it goes above. */
const CALLOUT_ROOM = 190;

function describeTile(analysis: PlanAnalysis, tile: PlanTile): string {
  const plot = findPlot(analysis.rules, analysis.plan.plot);
  const building = buildingAt(analysis, tile);
  const occupant = building
    ? nameOf(analysis.rules, building)
    : covers(CORNERSTONE, tile) && 'Cornerstone';
  const place = `x ${formatNumber(tile.x)}, z ${formatNumber(tile.z)}`;
  return [place, plot && `world ${formatTile(worldTile(plot, tile))}`, occupant]
    .filter(Boolean)
    .join(' · ');
}

/** All that follows the pointer. Only this is rendered again when the pointer moves. */
export function PlanPointerLayer({ scene }: { scene: CityScene }): ReactNode {
  const analysis = usePlanAnalysis();
  const pointer = usePointer();
  const cursor = useMemo(() => pointer.cursor && tileUnder(pointer.cursor), [pointer.cursor]);
  const { tool, selection, refused, hasJustActed, lit } = usePlanEditor();
  const intent = useMemo(
    () => (hasJustActed ? undefined : intentOf(analysis, { tool, selection }, pointer)),
    [analysis, tool, pointer, selection, hasJustActed],
  );
  const ghost = useMemo(
    () => (intent?.kind === 'edit' ? attempt(analysis, intent.edit) : undefined),
    [analysis, intent],
  );
  useLayoutEffect(() => {
    const ghosts = [refused, ghost].filter((tried) => tried !== undefined);
    scene.showPointerLayer(pointerLayer(analysis, { cursor, intent, selection, ghosts, lit }));
  }, [scene, analysis, cursor, intent, selection, refused, ghost, lit]);
  useEffect(() => () => scene.showPointerLayer({ pieces: [], marks: [] }), [scene]);

  const focus = lit?.[0] ?? (cursor ? undefined : selection[0]);
  useEffect(
    () => focus && scene.stage.camera.reveal(middleOfTile({ x: focus.x, y: focus.z })),
    [scene, focus],
  );

  return (
    <>
      <div aria-live="polite">{ghost && <Callout ghost={ghost} scene={scene} />}</div>
      <output className={styles.readout} data-testid="readout">
        {cursor && describeTile(analysis, cursor)}
      </output>
    </>
  );
}

function Callout({ ghost, scene }: { ghost: Attempt; scene: CityScene }): ReactNode {
  const { rules } = usePlanAnalysis();
  const { edit, placed, problems, fixes } = ghost;
  const isRun = edit.kind === 'build' && placed.length > 1;
  if (problems.length === 0 && !isRun) return null;
  const { x, z, width, depth } = planBoundsOf(footprints(rules, placed));
  const { camera } = scene.stage;
  const isAbove =
    camera.toScreen({ x, y: z + depth }).y > camera.viewport.screenHeight - CALLOUT_ROOM;
  const gold = totalPriceOf(rules, placed);
  return (
    <Pin
      at={{ x: x + width / 2, y: isAbove ? z : z + depth }}
      className={isAbove ? styles.above : styles.below}
    >
      <div className={styles.callout} data-refused={problems.length > 0} data-testid="callout">
        {problems.length === 0 &&
          `${countOf(placed.length, 'building')} · ${formatNumber(gold)} gold`}
        <Reasons problems={problems} />
        {fixes.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </div>
    </Pin>
  );
}
