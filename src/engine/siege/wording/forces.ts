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
