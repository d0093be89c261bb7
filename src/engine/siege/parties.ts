import { groupBy } from '../lists';
import { sizeOf, type Group, type Member } from './model/forces';

/**
 * A group's players, one entry each, party by party. Those who name no party are dealt round like
 * cards, so that as many parties as possible have a wizard or a support elf.
 */
export function partiesOf(group: Pick<Group, 'members'>, partySize: number): Member[][] {
  const players = group.members.flatMap((member) =>
    member.absent ? [] : Array.from({ length: member.count }, () => member),
  );
  const named = groupBy(
    players.filter(({ party }) => party !== undefined),
    ({ party }) => party!,
  );
  const parties = [...named].toSorted(([a], [b]) => a - b).map(([, party]) => party);
  while (parties.length * partySize < sizeOf(group)) parties.push([]);

  let next = named.size;
  const dealt = players.filter(({ party }) => party === undefined);
  for (const player of dealt.toSorted(
    (a, b) => Number(a.class > b.class) - Number(a.class < b.class),
  )) {
    while (parties[next % parties.length]!.length >= partySize) next++;
    parties[next++ % parties.length]!.push(player);
  }
  return parties;
}

/** Each player's name, by the id that views and reports use. Most players have none. */
export function playerNames(
  alliances: { groups: Group[] }[],
  partySize: number,
): (string | undefined)[] {
  return alliances
    .flatMap(({ groups }) => groups)
    .flatMap((group) => partiesOf(group, partySize).flat())
    .map(({ name }) => name);
}
