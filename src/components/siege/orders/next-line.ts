import { lowestBy } from '../../../engine/lists';
import { isSame } from '../../../engine/same';
import { fallOf, isTarget, targetAt } from '../../../engine/siege/landmarks';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import { centreOf, distanceBetween, tileOf } from '../../../engine/siege/map/tiles';
import type { ScriptLine, ScriptPart } from '../../../engine/siege/scenario';
import { arrivalAfter, inReadingOrder } from '../../../engine/siege/script-lines';
import type { PhaseNote } from '../../../engine/siege/model/phase';
import type { Trigger } from '../../../engine/siege/model/trigger';
import { partsOf } from '../../../engine/siege/model/command';

/** How long after a group's last timed order its next is put, so that it does not replace it. */
const LATER_SECONDS = 60;

export interface LineContext {
  part: ScriptPart;
  lines: ScriptLine[];
  group: number;
  /** The playhead. */
  second: number;
}

/** A guess at the group's next order: one step further into the castle, once its last is carried out. */
export function nextLine(
  field: Battlefield,
  { part, lines, group, second }: LineContext,
): ScriptLine {
  const own = inReadingOrder(lines).flatMap(([, line]) =>
    partsOf(line).group === group ? [line] : [],
  );
  const visited = own
    .flatMap((line) => partsOf(line).marker ?? [])
    .flatMap((marker) => targetAt(field, marker) ?? []);
  const last = visited.at(-1);
  const ahead = field.structures
    .filter(isTarget)
    .filter((it) => !visited.some((past) => past === it || (it.wall && past.wall === it.wall)));
  const from = last ? tileOf(last) : centreOf(field.attackerSpawn);
  const { x, y } = lowestBy(ahead, (it) => distanceBetween(from, tileOf(it))) ?? field.crown;

  const latest = own.findLast((line) => partsOf(line).marker);
  const isOnGround = latest && !targetAt(field, partsOf(latest).point!);
  const done = isOnGround ? arrivalAfter(latest) : last && fallOf(last);
  const taken = own.map((line) => line.when);
  const when = done && !taken.some((it) => isSame(it, done)) ? done : freeSecond(second, taken);
  return { when, action: part === 'attacking' ? 'attack' : 'defend', group, x, y };
}

/** A guess at what begins the next phase: the end of the group's last order, or else the playhead. */
export function nextTrigger(field: Battlefield, draft: LineContext, phases: PhaseNote[]): Trigger {
  const taken = phases.map(({ when }) => when);
  const { when } = nextLine(field, draft);
  return taken.some((it) => isSame(it, when)) ? freeSecond(draft.second, taken) : when;
}

/** That second, or a later one if it is taken. */
export function freeSecond(second: number, taken: Trigger[]): Trigger {
  const isTaken = taken.some((when) => isSame(when, { second }));
  return isTaken ? freeSecond(second + LATER_SECONDS, taken) : { second };
}
