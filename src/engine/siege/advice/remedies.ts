import { DEFAULT_TIER, TIERS } from '../../data/fighter-schema';
import { lowestBy } from '../../lists';
import { isSame } from '../../same';
import { tiersOf } from '../builds';
import { sizeOf, type Group, type Member } from '../model/forces';
import { usualGroup } from '../rough-numbers';
import type { Scenario } from '../scenario';
import { countOfClass } from '../wording/forces';
import type { OddsQuestion } from './paired';

const MORE_PLAYERS = 5;

/** A single change to our forces. */
export interface Remedy {
  name: string;
  scenario: Scenario;
}

/** Newcomers join the smallest group. A change that these forces do not allow is left out. */
export function remediesFor({ data, scenario, ours }: OddsQuestion): Remedy[] {
  const alliance = scenario.alliances[ours]!;
  const { groups } = alliance;
  const isCity = scenario.map.kind === 'city';
  const smallest = lowestBy(groups, (group) => sizeOf(group) || Infinity);
  const joinedBy = (members: Member[]): Group[] =>
    groups.map((group) =>
      group === smallest ? { ...group, members: [...group.members, ...members] } : group,
    );
  const betterGeared = (member: Member): Member => {
    const tier = TIERS[TIERS.indexOf(member.tier ?? DEFAULT_TIER) + 1];
    const canRise = tier && !member.build && tiersOf(data, member.class).includes(tier);
    return canRise ? { ...member, tier } : member;
  };
  const healers = isCity ? [] : data.classes.filter(({ talent }) => talent === 'support');
  const changes: [name: string, groups: Group[]][] = [
    [
      `${MORE_PLAYERS} more players`,
      joinedBy(usualGroup(data, '', MORE_PLAYERS, { isCity }).members),
    ],
    [
      'Gear one tier better',
      groups.map((group) => ({ ...group, members: group.members.map(betterGeared) })),
    ],
    ...healers
      .slice(0, 1)
      .map(({ id }): [string, Group[]] => [
        countOfClass(data, id, 1).replace('1', '1 more'),
        joinedBy([{ class: id, count: 1 }]),
      ]),
  ];
  return changes
    .filter(([, changed]) => !isSame(changed, groups))
    .map(([name, changed]) => ({
      name,
      scenario: {
        ...scenario,
        alliances: scenario.alliances.with(ours, { ...alliance, groups: changed }),
      },
    }));
}
