import { isSame } from '../../../../same';
import { partsOf } from '../../../model/command';
import { KIND_THAT_FELL } from '../../../model/trigger';
import type { RoomRules } from '../room-rules';
import { entryOf } from './real-clock';
import {
  isNote,
  type LoggedEvent,
  type RealEvent,
  type RealSiege,
  type ShownNote,
} from './real-event';
import { RefusedRequest } from '../requests';

/** A crown takes longer than this to capture, so two notes this close are of one capture. */
const SAME_CAPTURE_MS = 20_000;
const MOST_NOTES = 500;
/** Past this, only each group's latest orders are kept. */
const MOST_ORDERS = 1000;

export function openingSiege(alliance: number): RealSiege {
  return { alliance, log: [], nextSerial: 1 };
}

/** Serials go on counting, so that a late "take back" cannot hit an event of the next battle. */
export function nextSiege({ alliance, nextSerial }: RealSiege): RealSiege {
  return { ...openingSiege(alliance), nextSerial };
}

/** Gives the same siege if it knows the event already. A leader's note that the game confirms keeps its time, and can no longer be taken back. */
export function withEvent(
  siege: RealSiege,
  what: RealEvent,
  { at, byGame }: Pick<LoggedEvent, 'at' | 'byGame'>,
): RealSiege {
  const known = siege.log.findLast((entry) => isRepeatOf(entry, what, at));
  if (known) {
    if (known.byGame || !byGame) return siege;
    return { ...siege, log: siege.log.with(siege.log.indexOf(known), { ...known, byGame }) };
  }
  const orders = siege.log.filter((entry) => entry.what.event === 'order').length;
  if (what.event !== 'order' && siege.log.length - orders >= MOST_NOTES) {
    if (byGame) return siege;
    throw new RefusedRequest(`A room keeps at most ${MOST_NOTES} events of one battle`);
  }
  const log = orders < MOST_ORDERS ? siege.log : withoutReplacedOrders(siege.log);
  const entry = { serial: siege.nextSerial, at, byGame, what };
  return { ...siege, log: [...log, entry], nextSerial: entry.serial + 1 };
}

/** Throws a RefusedRequest if it cannot have happened. */
export function withNote(
  rules: RoomRules,
  siege: RealSiege,
  note: ShownNote['note'],
  at: number,
): RealSiege {
  if (note.event !== 'began' && !entryOf(siege, 'began'))
    throw new RefusedRequest('Start the clock first');
  if (note.event !== 'ended' && entryOf(siege, 'ended'))
    throw new RefusedRequest('The battle is over');
  if (note.event === 'gate-fell' || note.event === 'statue-fell') {
    const kind = KIND_THAT_FELL[note.event];
    if (!rules.field.structures.some((it) => it.kind === kind && it.id === note.id))
      throw new RefusedRequest(`There is no ${kind} ${note.id}`);
  }
  const { groups } = rules.scenario.alliances[siege.alliance]!;
  if (note.event === 'arrived' && note.group > groups.length)
    throw new RefusedRequest(`There is no group ${note.group}`);
  return withEvent(siege, note, { at, byGame: false });
}

/** A second try finds nothing to take back, and changes nothing. */
export function withoutNote(siege: RealSiege, serial: number): RealSiege {
  const entry = siege.log.find((it) => it.serial === serial && isNote(it.what));
  if (!entry) return siege;
  if (entry.byGame) throw new RefusedRequest('The game said so, and that cannot be taken back');
  if (entry.what.event === 'began' && entryOf(siege, 'ended'))
    throw new RefusedRequest('The battle is over');
  return { ...siege, log: siege.log.filter((other) => other !== entry) };
}

/** For a clock that was started late or early. */
export function withClockSet(siege: RealSiege, second: number, now: number): RealSiege {
  if (entryOf(siege, 'ended')) throw new RefusedRequest('The battle is over');
  const at = now - second * 1000;
  const began = entryOf(siege, 'began');
  if (!began) return withEvent(siege, { event: 'began' }, { at, byGame: false });
  return {
    ...siege,
    isClockLate: false,
    log: siege.log.with(siege.log.indexOf(began), { ...began, at }),
  };
}

function isRepeatOf(entry: LoggedEvent, what: RealEvent, at: number): boolean {
  if (what.event === 'order' || what.event === 'side-told') return false;
  const canRecur = what.event === 'crown-captured';
  return isSame(entry.what, what) && (!canRecur || at - entry.at < SAME_CAPTURE_MS);
}

function withoutReplacedOrders(log: LoggedEvent[]): LoggedEvent[] {
  const slotOf = ({ what, byGame, serial }: LoggedEvent): string => {
    if (what.event !== 'order') return String(serial);
    const { sets, group } = partsOf(what.command);
    return `${byGame} ${sets} ${group}`;
  };
  const latest = new Map(log.map((entry) => [slotOf(entry), entry]));
  return log.filter((entry) => latest.get(slotOf(entry)) === entry);
}
