import { groupBy } from '../../lists';
import { sizeOf, type Group, type Job, type Member } from '../model/forces';

/** A member's place in an alliance's lists. */
export interface PartySeat {
  slot: number;
  index: number;
}

/** Any number may work the catapults. */
const SHARED_JOBS: Job[] = ['catapult'];

/** With each named player in a party that has room, and the parties numbered from 1 without a gap. */
export function seated(group: Group, partySize: number): Group {
  const taken = new Map<number, number>();
  const sit = (member: Member, party: number): boolean => {
    const size = (taken.get(party) ?? 0) + sizeOf({ members: [member] });
    if (size > partySize && taken.has(party)) return false;
    taken.set(party, size);
    return true;
  };
  const parties = group.members
    .map((member) =>
      member.party !== undefined && sit(member, member.party) ? member.party : undefined,
    )
    .map((kept, index) => {
      const member = group.members[index]!;
      if (kept !== undefined || member.name === undefined) return kept;
      let party = 1;
      while (!sit(member, party)) party++;
      return party;
    });
  const numbers = [...taken.keys()].toSorted((a, b) => a - b);
  const members = group.members.map((member, index) => {
    const party = parties[index];
    return { ...member, party: party && numbers.indexOf(party) + 1 };
  });
  return { ...group, members };
}

/** The named players of a seated group, party by party. */
export function namedParties({ members }: Group): { member: Member; index: number }[][] {
  const named = members.flatMap((member, index) =>
    member.name === undefined ? [] : { member, index },
  );
  return [...groupBy(named, ({ member }) => member.party!)]
    .toSorted(([a], [b]) => a - b)
    .map(([, party]) => party);
}

export function hasFreeSeat({ members }: Group, party: number, partySize: number): boolean {
  return sizeOf({ members: members.filter((member) => member.party === party) }) < partySize;
}

/** The player comes last in that group's list. */
export function withPlayerMoved(
  groups: Group[],
  from: PartySeat,
  slot: number,
  party?: number,
): Group[] {
  const player = { ...groups[from.slot]!.members[from.index]!, party };
  return groups.map((group, at) => {
    const staying = at === from.slot ? group.members.toSpliced(from.index, 1) : group.members;
    return { ...group, members: at === slot ? [...staying, player] : staying };
  });
}

export function withPlayersSwapped(groups: Group[], a: PartySeat, b: PartySeat): Group[] {
  const [first, second] = [a, b].map(({ slot, index }) => groups[slot]!.members[index]!);
  return withEachMember(groups, (member) => {
    const other = member === first ? second : member === second ? first : undefined;
    return other ? { ...other, party: member.party } : member;
  });
}

/** A job that is for one player is taken from whoever had it. One who comes back to a full party leaves it. */
export function withPlayerChanged(
  groups: Group[],
  { slot, index }: PartySeat,
  changed: Member,
  partySize: number,
): Group[] {
  const old = groups[slot]!.members[index]!;
  const { job, absent, party } = changed;
  const isShutOut = old.absent && !absent && party && !hasFreeSeat(groups[slot]!, party, partySize);
  return withEachMember(groups, (member) => {
    if (member === old) return isShutOut ? { ...changed, party: undefined } : changed;
    const losesJob = job && job !== old.job && member.job === job && !SHARED_JOBS.includes(job);
    return losesJob ? { ...member, job: undefined } : member;
  });
}

export function withNobodyAbsent(groups: Group[], partySize: number): Group[] {
  return withEachMember(groups, (member) => ({ ...member, absent: undefined })).map((group) =>
    seated(group, partySize),
  );
}

function withEachMember(groups: Group[], change: (member: Member) => Member): Group[] {
  return groups.map((group) => ({ ...group, members: group.members.map(change) }));
}
