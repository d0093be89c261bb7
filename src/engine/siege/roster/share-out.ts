import type { SiegeRules } from '../../data/siege-rules';
import { groupBy, lowestBy } from '../../lists';
import { sizeOf, type Group, type Member } from '../model/forces';
import { emptyGroup } from '../rough-numbers';
import { nameKey, type RosterPlayer } from './roster';
import { seated } from './seating';

type Tables = Pick<SiegeRules, 'classes' | 'combat'>;

/** A party gains most from its first of each of these, so they are dealt first. */
const TALENTS = ['support', 'teleport', 'summon', 'none'];

export interface ListedPlayer extends RosterPlayer {
  /** As the list calls it. */
  party?: string;
}

export function namedIn(groups: Group[]): Member[] {
  return groups.flatMap(({ members }) => members.filter(({ name }) => name !== undefined));
}

/** Parties of even size, each with as even a share of each class as whole players allow. */
export function balancedParties({ classes, combat }: Tables, players: Member[]): Member[][] {
  const count = Math.ceil(players.length / combat.partySize);
  const parties = Array.from({ length: count }, (): Member[] => []);
  const rankOf = (player: Member): number => {
    const row = classes.findIndex(({ id }) => id === player.class);
    return TALENTS.indexOf(classes[row]?.talent ?? 'none') * classes.length + row;
  };
  for (const [turn, player] of players.toSorted((a, b) => rankOf(a) - rankOf(b)).entries())
    parties[turn % count]!.push(player);
  return parties;
}

/** A player who is there already keeps a job and, in the same class, a tier or build. */
function membersFor(groups: Group[], players: RosterPlayer[]): Member[] {
  const known = new Map(namedIn(groups).map((member) => [nameKey(member.name!), member]));
  return players.map((player) => {
    const old = known.get(nameKey(player.name));
    const gear = old?.class === player.class && { tier: old.tier, build: old.build };
    return { name: player.name, class: player.class, count: 1, ...gear, job: old?.job };
  });
}

/**
 * The players in place of all in the groups, which keep their names and settings.
 * Those whom the list puts together stay in one group, and as far as they fit in one party.
 */
export function sharedOut(
  tables: Tables,
  present: Group[],
  players: ListedPlayer[],
  groupCount: number,
): Group[] {
  const listed = groupBy(players, ({ party }) => party?.replaceAll(' ', '').toLowerCase());
  const partiesOf = (some: RosterPlayer[] = []): Member[][] =>
    balancedParties(tables, membersFor(present, some));
  const others = partiesOf(listed.get(undefined));
  listed.delete(undefined);

  const groups = Array.from({ length: groupCount }, (): Member[][] => []);
  // Parties 1 to 3 of 9 make the first of three groups.
  for (const [index, together] of inNumberOrder(listed).entries())
    groups[Math.floor((index * Math.min(groupCount, listed.size)) / listed.size)]!.push(
      ...partiesOf(together),
    );
  for (const party of others) lowestBy(groups, ({ length }) => length)!.push(party);

  return groups.map((parties, slot) => ({
    ...(present[slot] ?? emptyGroup(`Group ${slot + 1}`)),
    members: parties.flatMap((party, index) =>
      party.map((member) => ({ ...member, party: index + 1 })),
    ),
  }));
}

/** A sheet that is sorted by name mentions its parties in any order. */
function inNumberOrder(listed: Map<string | undefined, ListedPlayer[]>): ListedPlayer[][] {
  const numberOf = (party = ''): number => Number(/\d+/.exec(party)?.[0] ?? 0);
  return [...listed].toSorted(([a], [b]) => numberOf(a) - numberOf(b)).map(([, some]) => some);
}

/** Latecomers join the smallest groups, and nobody else moves. */
export function withPlayersAdded(
  { combat }: Tables,
  present: Group[],
  players: RosterPlayer[],
): Group[] {
  const groups = (present.length > 0 ? present : [emptyGroup('Group 1')]).map((group) => ({
    ...group,
    members: [...group.members],
  }));
  for (const member of membersFor(present, players)) {
    const isThem = ({ name }: Member): boolean => nameKey(name ?? '') === nameKey(member.name!);
    const home = groups.find(({ members }) => members.some(isThem));
    if (!home) lowestBy(groups, sizeOf)!.members.push(member);
    else
      home.members = home.members.map((old) =>
        isThem(old) ? { ...member, party: old.party } : old,
      );
  }
  return groups.map((group) => seated(group, combat.partySize));
}
