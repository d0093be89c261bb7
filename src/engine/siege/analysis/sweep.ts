import { resized, sizeOf, MOST_PLAYERS } from '../model/forces';
import { sumOf } from '../../lists';
import { headcountOf, type Scenario } from '../scenario';
import type { Rate } from './odds';
import { withEnemyGroups } from './trials';

/** Our wins against an enemy scaled to `percent` of its size in the scenario. */
export interface EnemySizePoint {
  percent: number;
  enemies: number;
  wins: Rate;
}

export type BreakEven =
  /** We won at least half even against the largest enemy tried, or under half against the smallest. */
  | { kind: 'above' | 'below'; enemies: number }
  /** `surelyWon` and `surelyLost` are the nearest sizes whose whole interval lies on one side of a half. */
  | { kind: 'found'; enemies: number; surelyWon?: number; surelyLost?: number };

export const MOST_SWEEP_POINTS = 7;

const SMALLEST_PERCENT = 10;
const LARGEST_PERCENT = 800;
const FINEST_STEP = 4;

export function withEnemySize(scenario: Scenario, ours: number, percent: number): Scenario {
  return withEnemyGroups(scenario, ours, (group) =>
    resized(group, Math.floor((sizeOf(group) * percent) / 100)),
  );
}

export function enemyCountOf({ alliances }: Scenario, ours: number): number {
  return sumOf(alliances.toSpliced(ours, 1), headcountOf);
}

/** Doubles or halves the enemy until the odds tip, then bisects. Undefined when the sweep is done. */
export function nextSweepPercent(
  scenario: Scenario,
  ours: number,
  points: EnemySizePoint[],
): number | undefined {
  if (points.length === 0) return 100;
  if (points.length >= MOST_SWEEP_POINTS) return undefined;
  const room = MOST_PLAYERS - scenario.bystanders - headcountOf(scenario.alliances[ours]!);
  const largest = Math.min(
    Math.floor((100 * room) / enemyCountOf(scenario, ours)),
    LARGEST_PERCENT,
  );
  const { won, lost } = bracketOf(points);
  if (won && lost && lost.percent - won.percent <= FINEST_STEP) return undefined;
  const smaller = won?.percent ?? 0;
  const next = lost
    ? Math.max(Math.round((smaller + lost.percent) / 2), SMALLEST_PERCENT)
    : Math.min(smaller * 2, largest);
  const enemies = enemyCountOf(withEnemySize(scenario, ours, next), ours);
  return points.some((point) => point.enemies === enemies) ? undefined : next;
}

/** Needs at least one point. */
export function breakEvenOf(points: EnemySizePoint[]): BreakEven {
  const { won, lost } = bracketOf(points);
  if (!lost) return { kind: 'above', enemies: won!.enemies };
  if (!won) return { kind: 'below', enemies: lost.enemies };
  const along = (won.wins.share - 0.5) / (won.wins.share - lost.wins.share);
  const sorted = bySize(points);
  return {
    kind: 'found',
    enemies: Math.round(won.enemies + along * (lost.enemies - won.enemies)),
    surelyWon: sorted.findLast(({ percent, wins }) => percent <= won.percent && wins.low > 0.5)
      ?.enemies,
    surelyLost: sorted.find(({ percent, wins }) => percent >= lost.percent && wins.high < 0.5)
      ?.enemies,
  };
}

function bySize(points: EnemySizePoint[]): EnemySizePoint[] {
  return points.toSorted((a, b) => a.percent - b.percent);
}

/** The smallest enemy that we mostly lose to, and the size tried just below it. */
function bracketOf(points: EnemySizePoint[]): { won?: EnemySizePoint; lost?: EnemySizePoint } {
  const sorted = bySize(points);
  const tipped = sorted.findIndex(({ wins }) => wins.share < 0.5);
  return tipped < 0 ? { won: sorted.at(-1) } : { won: sorted[tipped - 1], lost: sorted[tipped] };
}
