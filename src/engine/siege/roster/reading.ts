import { documentName } from '../../documents/fields';
import { InputError } from '../../input-error';
import { nameById } from '../../lists';
import { formatNumber } from '../../words';
import { MOST_ROSTER_PLAYERS, nameKey } from './roster';
import { quoted } from './tidy';
import type { Status, Vocabulary } from './vocabulary';

/** One mention of a player, in a list of any shape. */
export interface Entry {
  /** "line 7". */
  place: string;
  name: string;
  /** What the list says of the player's class. */
  said: string[];
  status?: Status;
  /** The heading or cell that puts the player in a party: "Party 2". */
  party?: string;
}

export interface Found {
  entries: Entry[];
  /** A sentence for each thing that was passed over. */
  remarks: string[];
}

export interface ReadPlayer {
  name: string;
  /** Null where it is missing or unclear. */
  class: string | null;
  /** The list says something of the class, and it was not understood. */
  isUnclear?: boolean;
  note?: string;
  /** As the list calls it. */
  party?: string;
}

export interface RosterReading {
  players: ReadPlayer[];
  leftOut: { name: string; why: string }[];
  remarks: string[];
}

const LEFT_OUT: Partial<Record<Status, string>> = { absent: 'absent', benched: 'on the bench' };

export function skipped(place: string, text: string): string {
  return `Skipped ${place}: ${quoted(text)}`;
}

/** The last mention of a name counts. */
export function settle(vocabulary: Vocabulary, source: string, found: Found): RosterReading {
  const reading: RosterReading = { players: [], leftOut: [], remarks: [...found.remarks] };
  const latest = new Map<string, Entry>();
  for (const entry of found.entries) {
    const { name, place } = entry;
    const fault = documentName.safeParse(name).error?.issues[0];
    if (fault) throw new InputError(source, `the name ${quoted(name)} ${fault.message}`, place);
    if (latest.has(nameKey(name))) reading.remarks.push(`${name} is listed again: ${place} counts`);
    latest.set(nameKey(name), entry);
    if (latest.size > MOST_ROSTER_PLAYERS) {
      const cause = `is past the limit of ${formatNumber(MOST_ROSTER_PLAYERS)} players`;
      throw new InputError(source, cause, place);
    }
  }
  for (const entry of latest.values()) {
    const why = entry.status && LEFT_OUT[entry.status];
    if (why) reading.leftOut.push({ name: entry.name, why });
    else reading.players.push(playerOf(vocabulary, entry));
  }
  return reading;
}

function playerOf(vocabulary: Vocabulary, { name, said, status, party }: Entry): ReadPlayer {
  const meanings = said.flatMap((text) => vocabulary.classesIn(text));
  const isAsked = said.some((text) => text.includes('?') && vocabulary.classesIn(text).length > 0);
  const id = isAsked ? undefined : vocabulary.agreedClass(meanings);
  const maybe = new Set(meanings.map((one) => nameById(vocabulary.classes, one.id).toLowerCase()));
  const doubt =
    maybe.size > 0
      ? `may mean ${[...maybe].join(' or ')}, but is unclear`
      : 'is not a class that we know';
  const isUnclear = !id && said.length > 0;
  const notes = [
    isUnclear && `${quoted(said.join(', '))} ${doubt}`,
    status === 'unsure' && 'late or not sure to come',
  ].filter(Boolean);
  return {
    name,
    class: id ?? null,
    isUnclear,
    ...(party && { party }),
    ...(notes.length > 0 && { note: notes.join('; ') }),
  };
}
