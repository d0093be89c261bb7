import type { SiegeRules } from '../../data/siege-rules';
import type { Group } from '../model/forces';
import { groupBy, nameById, sumOf } from '../../lists';
import { formatNumber } from '../../words';

/** "12 Knight, 3 Support elf", the most numerous first. */
export function describeMix({ classes }: Pick<SiegeRules, 'classes'>, { members }: Group): string {
  const present = members.filter(({ absent, count }) => !absent && count > 0);
  const counts = [...groupBy(present, (member) => member.class)]
    .map(([id, alike]) => ({ id, count: sumOf(alike, ({ count }) => count) }))
    .toSorted((a, b) => b.count - a.count);
  return (
    counts.map(({ id, count }) => `${formatNumber(count)} ${nameById(classes, id)}`).join(', ') ||
    'nobody'
  );
}

/** "4.5 s", "46 s", "18 min", "3.2 h", "never". */
export function formatKillTime(seconds: number): string {
  if (seconds === Infinity) return 'never';
  const [amount, unit] =
    seconds < 120 ? [seconds, 's'] : seconds < 7200 ? [seconds / 60, 'min'] : [seconds / 3600, 'h'];
  return `${formatNumber(Number(amount.toFixed(amount < 10 ? 1 : 0)))} ${unit}`;
}

/** "in 46 s", "never". */
export function describeKillTime(seconds: number): string {
  return `${seconds === Infinity ? '' : 'in '}${formatKillTime(seconds)}`;
}
