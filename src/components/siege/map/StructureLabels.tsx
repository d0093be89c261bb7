import type { CSSProperties, ReactNode } from 'react';
import { TELEPORT_COLOURS } from '../../../art/siege/looks';
import { labelWidth } from '../../../canvas/text-width';
import { middleOfTile } from '../../../engine/point';
import { isTarget } from '../../../engine/siege/landmarks';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Point } from '../../../engine/siege/map/tiles';
import type { Structure } from '../../../engine/siege/model/structure';
import type { SiegeView, StructureView, TeleportView } from '../../../engine/siege/model/view';
import { Pin } from '../../map/StageView';
import { healthColour } from '../wording';
import styles from './Callouts.module.css';
import { Label } from './Label';
import type { MapNote } from './map-notes';

/** As in the style sheet. */
const LABEL = { padding: 10, height: 15, barHeight: 6 };

/** The middle of its lower edge. */
function footOf({ area, building, kind, x }: Structure): Point {
  // A castle gate's area starts inside the wall, and a castle statue is drawn larger than its tile.
  return {
    x: building || kind !== 'gate' ? (area.left + area.right + 1) / 2 : x + 1,
    y: building || kind === 'gate' ? area.bottom : area.bottom - 1,
  };
}

function isDamaged({ health, maxHealth }: StructureView): boolean {
  return health !== undefined && health !== maxHealth;
}

function Bar({ health = 0, maxHealth = 1 }: StructureView): ReactNode {
  const percent = Math.ceil((100 * health) / maxHealth);
  const fill = { '--fill': `${percent}%`, '--tone': healthColour(percent / 100) };
  return <i className={styles.bar} style={fill as CSSProperties} />;
}

/** The name of each gate and statue that stands, over its health once it is damaged. */
export function structureNotes({ structures }: Battlefield, view?: SiegeView): MapNote[] {
  return structures.flatMap((structure, index): MapNote[] => {
    const state = view?.structures[index] ?? {};
    if (!isTarget(structure) || state.standing === false) return [];
    const at = footOf(structure);
    const render = (offset: Point): ReactNode => (
      <Label at={at} offset={offset} colour="#e8e4da">
        {structure.name}
        {isDamaged(state) && <Bar {...state} />}
      </Label>
    );
    const width = labelWidth(structure.name) + LABEL.padding;
    const height = LABEL.height + (isDamaged(state) ? LABEL.barHeight : 0);
    const [key, isMinor] = [`structure ${index}`, !isDamaged(state)];
    return [{ key, at, width, height, gap: 9, prefers: 'below', isMinor, render }];
  });
}

/** A small bar on each damaged wall, tower and building of a city. */
export function Scratches({ field, view }: { field: Battlefield; view?: SiegeView }): ReactNode {
  return field.structures.map((structure, index) => {
    const state = view?.structures[index] ?? {};
    if (isTarget(structure) || state.standing === false || !isDamaged(state)) return null;
    return (
      <Pin key={index} at={footOf(structure)} className={styles.scratch}>
        <Bar {...state} />
      </Pin>
    );
  });
}

/** One for each gate that has just stopped a teleport. */
export function blockedNotes(view?: SiegeView): MapNote[] {
  const lines = new Map(view?.teleports.map((line) => [line.blockedBy, line]));
  lines.delete(undefined);
  return [...lines].map(([gate, line]) => ({
    key: `blocked ${gate}`,
    at: blockedAt(line),
    width: labelWidth(blockedWords(line)) + 2 * LABEL.padding,
    height: LABEL.height + LABEL.barHeight,
    gap: 14,
    prefers: 'below',
    render: (offset) => <Blocked line={line} offset={offset} />,
  }));
}

function blockedAt({ from, to }: TeleportView): Point {
  return middleOfTile(from.y < to.y ? from : to);
}

function blockedWords({ blockedBy }: TeleportView): string {
  return `Closed Gate ${blockedBy} blocks this teleport`;
}

export function Blocked({ line, offset }: { line: TeleportView; offset: Point }): ReactNode {
  const colour = TELEPORT_COLOURS.blocked;
  return (
    <Label at={blockedAt(line)} offset={offset} colour={colour} className={styles.blocked}>
      {blockedWords(line)}
    </Label>
  );
}
