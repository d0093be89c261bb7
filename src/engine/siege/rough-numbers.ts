import { DEFAULT_TIER, type Tier } from '../data/fighter-schema';
import type { SiegeRules } from '../data/siege-rules';
import { groupBy, lowestBy, sumOf } from '../lists';
import { tiersOf } from './builds';
import { resized, sizeOf, type Group, type Member } from './model/forces';

type Tables = Pick<SiegeRules, 'classes' | 'builds'>;

export interface Roughly {
  tier?: Tier;
  /** A planned city is fought over by troops, in equal shares. */
  isCity?: boolean;
}

export function emptyGroup(name: string): Group {
  return { name, members: [], strength: 100, areaSkill: false, pets: false };
}

/** For a force of which only the headcount is known: the model's usual mix of classes. */
export function usualGroup(
  tables: Tables,
  name: string,
  size: number,
  { tier = DEFAULT_TIER, isCity }: Roughly = {},
): Group {
  const shares = tables.classes.flatMap(({ id, kind, usualShare }): Member[] => {
    const count = isCity ? Number(kind === 'troop') : usualShare;
    const hasTier = tier !== DEFAULT_TIER && tiersOf(tables, id).includes(tier);
    return count > 0 ? [{ class: id, ...(hasTier && { tier }), count }] : [];
  });
  const members = shares.length > 0 ? shares : [{ class: tables.classes[0]!.id, count: 1 }];
  const group = resized({ ...emptyGroup(name), members }, size);
  return { ...group, members: group.members.filter(({ count }) => count > 0) };
}

/** The usual mix of so many players, dealt into the groups in proportion to their present sizes. */
export function withRoughNumbers(
  tables: Tables,
  present: Group[],
  size: number,
  roughly: Roughly,
): Group[] {
  const groups = present.length > 0 ? present : [emptyGroup('Group 1')];
  const weights = sumOf(groups, sizeOf) > 0 ? groups.map(sizeOf) : groups.map(() => 1);
  const dealt = groups.map((): Member[] => []);
  for (const kind of usualGroup(tables, '', size, roughly).members) {
    for (let player = 0; player < kind.count; player++) {
      const emptiest = lowestBy(
        dealt.keys(),
        (slot) => (dealt[slot]!.length + 0.5) / weights[slot]!,
      );
      dealt[emptiest!]!.push(kind);
    }
  }
  return groups.map((group, slot) => ({
    ...group,
    members: [...groupBy(dealt[slot]!, (kind) => kind)].map(([kind, { length }]) => ({
      ...kind,
      count: length,
    })),
  }));
}
