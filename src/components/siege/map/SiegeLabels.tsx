import { memo, useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { PLAYER_LOOKS } from '../../../art/siege/looks';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import type { TeleportView } from '../../../engine/siege/model/view';
import { isTarget } from '../../../engine/siege/landmarks';
import type { Structure } from '../../../engine/siege/model/structure';
import { distanceBetween, tileOf } from '../../../engine/siege/map/tiles';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Pin } from '../../map/StageView';
import { classes } from '../../ui/classes';
import { healthColour } from '../wording';
import { groupLabels, type GroupLabel } from './group-labels';
import styles from './Map.module.css';

/** About a label's width. Those that are nearer than this to a larger group's share its stack. */
const STACKED_WITHIN_PIXELS = 110;
const TALLEST_STACK = 3;
/** Where a health bar would touch a stack, and how far below its structure the bar hangs. */
const STACK_PIXELS = { halfWidth: 70, height: 50 };
const BAR_DROP_PIXELS = 10;

/** Size labels, health bars and blocked teleports. They are DOM, so no player can cover them. */
export function SiegeLabels({
  source,
  scene,
}: {
  source: SiegeSource;
  scene: SiegeScene;
}): ReactNode {
  const frame = useFrame(source);
  const { structures } = useStatus(source, 'field');
  const ours = useCommanded(source).alliance;
  const labels = groupLabels(useStatus(source, 'alliances'), frame);
  const { beforeDraw, camera } = scene.stage;
  const reach = useSyncExternalStore(beforeDraw, () =>
    Math.ceil(STACKED_WITHIN_PIXELS / camera.tileSize),
  );
  const targets = structures.filter(
    (structure, index) => isTarget(structure) && frame?.structures[index]?.standing !== false,
  );
  const blocked = new Map(frame?.teleports.map((line) => [line.blockedBy, line]));
  blocked.delete(undefined);
  return (
    <>
      {stacksOf(
        labels.filter(({ alliance }) => alliance !== ours),
        reach,
      ).map((stack) => (
        <SizeStack
          key={stack[0]!.key}
          labels={stack}
          targets={targets}
          tileSize={camera.tileSize}
        />
      ))}
      {structures.map((structure, index) => {
        const { standing, health, maxHealth = 1 } = frame?.structures[index] ?? {};
        const isNumbered = isTarget(structure);
        if (standing === false || (!isNumbered && (health ?? maxHealth) === maxHealth)) return null;
        const percent = health === undefined ? undefined : Math.ceil((100 * health) / maxHealth);
        return <HealthBar key={index} {...{ structure, percent, isNumbered }} />;
      })}
      {[...blocked].map(([gate, line]) => (
        <Blocked key={gate} line={line} />
      ))}
    </>
  );
}

function stacksOf(labels: GroupLabel[], reach: number): GroupLabel[][] {
  const stacks: GroupLabel[][] = [];
  for (const label of labels.toSorted((a, b) => b.count - a.count)) {
    const near = stacks.find(([head]) => distanceBetween(tileOf(head!), tileOf(label)) <= reach);
    if (near) near.push(label);
    else stacks.push([label]);
  }
  return stacks;
}

interface SizeStackProps {
  labels: GroupLabel[];
  /** The structures that show a health bar. */
  targets: Structure[];
  tileSize: number;
}

/** Above its group, unless a health bar is there and none is below. */
function SizeStack({ labels, targets, tileSize }: SizeStackProps): ReactNode {
  const { x, y, count } = labels[0]!;
  const shown = labels.slice(0, labels.length > TALLEST_STACK ? TALLEST_STACK - 1 : undefined);
  const gap = 3 + Math.sqrt(count) / 2;
  const isTaken = (up: number): boolean =>
    targets.some((target) => {
      const across = Math.abs(target.x - x) * tileSize;
      const beyond = ((target.y - y) * up - gap) * tileSize - BAR_DROP_PIXELS * up;
      return across < STACK_PIXELS.halfWidth && beyond >= 0 && beyond < STACK_PIXELS.height;
    });
  const isBelow = isTaken(1) && !isTaken(-1);
  return (
    <Pin
      at={{ x: x + 0.5, y: isBelow ? y - gap : y + gap }}
      className={classes(styles.sizes, isBelow && styles.below)}
    >
      {shown.map(({ key, alliance, text }) => (
        <p key={key} style={{ color: PLAYER_LOOKS[alliance]!.colour }}>
          {text}
        </p>
      ))}
      {shown.length < labels.length && <small>and {labels.length - shown.length} more</small>}
    </Pin>
  );
}

interface HealthBarProps {
  structure: Structure;
  percent?: number;
  isNumbered: boolean;
}

/** Under its structure, since a marker on it rises above. */
const HealthBar = memo(function HealthBar(props: HealthBarProps): ReactNode {
  const { structure, percent, isNumbered } = props;
  const { id, area, building, kind } = structure;
  // A castle gate's area starts inside the wall, and a castle statue is drawn larger than its tile.
  const x = building || kind !== 'gate' ? (area.left + area.right + 1) / 2 : structure.x + 1;
  const y = building || kind === 'gate' ? area.bottom : area.bottom - 1;
  const fill = { '--fill': `${percent}%`, '--tone': healthColour((percent ?? 0) / 100) };
  return (
    <Pin at={{ x, y }} className={isNumbered ? styles.health : styles.scratch}>
      {isNumbered && <b>{id}</b>}
      {percent !== undefined && <i style={fill as CSSProperties} />}
    </Pin>
  );
});

export function Blocked({ line }: { line: TeleportView }): ReactNode {
  const { from, to, blockedBy } = line;
  return (
    <Pin at={{ x: from.x + 0.5, y: Math.min(from.y, to.y) - 2 }} className={styles.blocked}>
      Closed Gate {blockedBy} blocks this line
    </Pin>
  );
}
