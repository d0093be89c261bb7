import type { Point } from '../../engine/point';
import type { PlayersView } from '../../engine/siege/model/view';
import { Activity } from '../../engine/siege/sim/state';

/** On the screen, whatever the speed. */
const SHOWN_SECONDS = 1.6;
const MOST_TRACES = 80;
/** Views further apart than this, in seconds on the screen, are a seek. */
const LONGEST_GAP = 1.5;
/** A summons brings players from further than anyone walks between two views, to this near the lord. */
const SUMMONED = { from: 12, to: 4 };

export interface Trace extends Point {
  kind: 'death' | 'summoned';
  alliance: number;
  /** In the battle's seconds. */
  from: number;
  until: number;
}

/** What no single view shows, and two in a row do: who has died, and whom a summons has brought. */
export class Traces {
  all: Trace[] = [];
  private last?: PlayersView;

  /** `speed` is 0 while the battle is not playing. */
  follow(now: PlayersView, speed: number): void {
    const { last } = this;
    this.last = now;
    const elapsed = now.asOf - (last?.asOf ?? 0);
    const isSeek = elapsed < 0 || elapsed > LONGEST_GAP * Math.max(speed, 1);
    if (!last?.details || !now.details || isSeek) this.all = [];
    else if (elapsed > 0) {
      const span = { from: now.asOf, until: now.asOf + SHOWN_SECONDS * Math.max(speed, 1) };
      const kept = this.all.filter(({ until }) => until > now.asOf);
      const fresh = changes(last, now, MOST_TRACES - kept.length);
      this.all = [...kept, ...fresh.map((change) => ({ ...change, ...span }))];
    }
  }
}

type Change = Omit<Trace, 'from' | 'until'>;

function changes(last: PlayersView, now: PlayersView, most: number): Change[] {
  const [before, after] = [last.details!, now.details!];
  const found: Change[] = [];
  const lords: number[] = [];
  for (let row = 0; row < before.id.length; row++) {
    if (before.activity[row] === Activity.Summoning) lords.push(row);
  }
  const isByLord = (x: number, y: number, alliance: number): boolean =>
    lords.some(
      (lord) =>
        before.alliance[lord] === alliance &&
        Math.max(Math.abs(last.x[lord]! - x), Math.abs(last.y[lord]! - y)) <= SUMMONED.to,
    );
  // Both lists of ids are in order.
  for (let was = 0, row = 0; was < before.id.length && found.length < most; was++) {
    while (after.id[row]! < before.id[was]!) row++;
    const alliance = before.alliance[was]!;
    if (after.id[row] !== before.id[was]) {
      found.push({ kind: 'death', alliance, x: last.x[was]!, y: last.y[was]! });
      continue;
    }
    const x = now.x[row]!;
    const y = now.y[row]!;
    const moved = Math.max(Math.abs(x - last.x[was]!), Math.abs(y - last.y[was]!));
    if (moved > SUMMONED.from && isByLord(x, y, alliance))
      found.push({ kind: 'summoned', alliance, x, y });
  }
  return found;
}
