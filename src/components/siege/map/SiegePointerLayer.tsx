import { useEffect, useMemo, type ReactNode } from 'react';
import { highlight, MARK, outline } from '../../../art/plan/marks';
import type { Shape } from '../../../art/shapes';
import { TELEPORT_COLOURS } from '../../../art/siege/looks';
import type { TeleportView } from '../../../engine/siege/model/view';
import { isOnMap, tileOf, type Point } from '../../../engine/siege/map/tiles';
import { switchesOf } from '../../../engine/siege/server-switches';
import {
  canStandOn,
  teleportReach,
  type TeleportQuestion,
  type TeleportReach,
} from '../../../engine/siege/teleport-reach';
import { barringIndices } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { usePointer } from '../../../state/map/pointer';
import { useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useJumpSpots } from '../../../state/siege/jump-spots';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { CatapultAim } from './CatapultAim';
import { Inspector } from './Inspector';
import { Blocked } from './StructureLabels';
import styles from './Map.module.css';
import { TeleportKey } from './TeleportKey';
import type { SceneProps } from './use-scene';

/** The planner's marks take rows as z, and serve as they are on a mirrored stage. */
function asRow({ x, y }: Point): { x: number; z: number } {
  return { x, z: y };
}

function washOf(tiles: Point[], colour: string, strength: string): Shape[] {
  return highlight(tiles.map(asRow), colour, strength);
}

function lineTo(reach: TeleportReach, from: Point, to: Point): TeleportView | undefined {
  const isThere = (tile: Point): boolean => tileOf(tile) === tileOf(to);
  const blockedBy = reach.blocked.find(isThere)?.gate;
  if (blockedBy === undefined && !reach.allowed.some(isThere)) return undefined;
  return { second: 0, alliance: 0, skill: 'teleport', from, to, blockedBy };
}

function useTeleportQuestion(source: SiegeSource): TeleportQuestion {
  const rules = useGameData();
  const field = useStatus(source, 'field');
  const skill = useSiegeEditor((editor) => editor.skill);
  const { gatesBlockTeleports } = switchesOf(rules, useStatus(source, 'server'));
  // As text, so that the question is new only when a gate has moved or something has fallen.
  const indices = useFrameOf(source, (frame) => JSON.stringify(barringIndices(field, frame)));
  return useMemo(() => {
    const barring = (JSON.parse(indices) as number[]).map((index) => field.structures[index]!);
    return { rules, field, skill, barring, gatesBlockTeleports };
  }, [rules, field, skill, indices, gatesBlockTeleports]);
}

/** All that follows the pointer, and the teleport overlays. */
export function SiegePointerLayer({ source, scene }: SceneProps): ReactNode {
  const { tool, origin, showsJumps } = useSiegeEditor();
  const cursor = usePointer(({ cursor: at }) => (at && isOnMap(at.x, at.y) ? at : undefined));
  const playing = useStatus(source, 'playing');
  const question = useTeleportQuestion(source);
  const from = tool === 'teleport' ? (origin ?? cursor) : undefined;
  const reach = useMemo(
    () => (from && canStandOn(question, from) ? teleportReach(question, from) : undefined),
    [question, from],
  );
  const line = useMemo(
    () => reach && origin && cursor && lineTo(reach, origin, cursor),
    [reach, origin, cursor],
  );
  const spots = useJumpSpots(showsJumps ? question : undefined);

  useEffect(() => {
    scene.fight.showLine(line);
    return () => scene.fight.showLine(undefined);
  }, [scene, line]);
  useEffect(
    () => scene.jumps.show(washOf(spots ?? [], TELEPORT_COLOURS.jump, '40')),
    [scene, spots],
  );
  useEffect(() => {
    scene.pointer.show([
      ...washOf(reach?.allowed ?? [], TELEPORT_COLOURS.allowed, '38'),
      ...washOf(reach?.blocked ?? [], TELEPORT_COLOURS.blocked, '60'),
      ...washOf(from ? [from] : [], '#ffffff', 'd0'),
      ...(cursor ? [outline([asRow(cursor)], MARK.faint, 3)] : []),
    ]);
    return () => scene.pointer.show([]);
  }, [scene, reach, from, cursor]);

  return (
    <>
      {line?.blockedBy !== undefined && <Blocked line={line} offset={{ x: 0, y: 36 }} />}
      <TeleportKey question={question} from={from} reach={reach} line={line} spots={spots} />
      {tool === 'catapult' && <CatapultAim source={source} />}
      <output
        className={styles.inspector}
        data-testid="inspector"
        aria-live={playing ? 'off' : 'polite'}
      >
        {cursor && <Inspector source={source} tile={cursor} />}
      </output>
    </>
  );
}
