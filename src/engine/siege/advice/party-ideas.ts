import type { GameData } from '../../data/game-data';
import { groupBy } from '../../lists';
import { sizeOf, type Group, type Member } from '../model/forces';
import { partiesOf } from '../parties';
import { balancedParties } from '../roster/share-out';
import type { Idea } from './idea';
import { healthOf, type PlanSetting } from './plan-setting';

/** Seats the players, who come the sturdiest first, and gives the parties of each of so many groups. */
type Seating = (setting: PlanSetting, players: Member[], groupCount: number) => Member[][][];

/** Heals, buffs, a lift over a wall and a summons reach only one's own party. */
export function partyIdeas(setting: PlanSetting): Idea[] {
  const {
    data,
    field,
    alliance: { groups: present },
  } = setting;
  const idea = (words: string, seating: Seating): Idea => ({
    topic: 'parties',
    words,
    regroup: (groups) => reseated(setting, groups, seating),
  });
  const ideas = [
    idea('Share the support elves, wizards and lords evenly among all parties', evenly),
    idea(
      'Put the sturdiest players in the first groups, and give them support elves and lords first',
      sturdiestFirst,
    ),
  ];
  const makeUpOf = (groups: Group[]): string =>
    groups.map((group) => makeUpOfParties(data, group)).join('|');
  return field.isCity
    ? []
    : ideas.filter(({ regroup }) => makeUpOf(regroup!(present)) !== makeUpOf(present));
}

/** Equal for groups whose parties hold the same kinds of player, in whatever order. */
function makeUpOfParties({ combat }: GameData, group: Group): string {
  return partiesOf(group, combat.partySize)
    .map((party) => party.map(kindOf).toSorted().join())
    .toSorted()
    .join(';');
}

function kindOf({ class: id, tier, build, job }: Member): string {
  return JSON.stringify([id, tier, build, job]);
}

const evenly: Seating = ({ data }, players, groupCount) => {
  const parties = balancedParties(data, players);
  return [...groupBy(parties, (party) => parties.indexOf(party) % groupCount).values()];
};

const sturdiestFirst: Seating = ({ data }, players, groupCount) => {
  const { partySize } = data.combat;
  const helpers = ['support', 'summon'].map((talent) =>
    players.filter((one) => data.classes.find(({ id }) => id === one.class)?.talent === talent),
  );
  const parties = Array.from({ length: Math.ceil(players.length / partySize) }, (_, place) =>
    helpers.flatMap((alike) => alike[place] ?? []).slice(0, partySize),
  );
  const rest = players.filter((player) => !parties.some((party) => party.includes(player)));
  for (const party of parties) party.push(...rest.splice(0, partySize - party.length));
  const groupOf = (party: Member[]): number =>
    Math.floor((parties.indexOf(party) * groupCount) / parties.length);
  return [...groupBy(parties, groupOf).values()];
};

/** Players move only between groups with the same settings, or a move would change their strength. */
function reseated(setting: PlanSetting, groups: Group[], seating: Seating): Group[] {
  const settingsOf = ({ strength, areaSkill, pets, teleporters, start }: Group): string =>
    JSON.stringify([strength, areaSkill, pets, teleporters, start?.x, start?.y]);
  const manned = groups.filter((group) => sizeOf(group) > 0);
  const seatsOf = new Map<Group, Member[][]>();
  for (const alike of groupBy(manned, settingsOf).values()) {
    const players = alike
      .flatMap(({ members }) => members.filter(({ absent }) => !absent))
      .toSorted((a, b) => healthOf(setting, b) - healthOf(setting, a))
      .flatMap((member) => Array.from({ length: member.count }, () => ({ ...member, count: 1 })));
    const shares = seating(setting, players, alike.length);
    // With fewer parties than groups, orders would go to a group of nobody.
    if (shares.length === alike.length)
      alike.forEach((group, slot) => seatsOf.set(group, shares[slot]!));
  }
  return groups.map((group) => {
    const players = seatsOf
      .get(group)
      ?.flatMap((party, index) => party.map((player) => ({ ...player, party: index + 1 })));
    const away = group.members.filter(({ absent }) => absent);
    return players ? { ...group, members: [...withNamelessCounted(players), ...away] } : group;
  });
}

/** Players with no name go back to being rough numbers, which a battle deals evenly among the parties. */
function withNamelessCounted(players: Member[]): Member[] {
  const nameless = players.filter(({ name }) => name === undefined);
  const kinds = groupBy(nameless, kindOf);
  return [
    ...players.filter(({ name }) => name !== undefined),
    ...[...kinds.values()].map((alike) => {
      const { party: _party, ...member } = alike[0]!;
      return { ...member, count: alike.length };
    }),
  ];
}
