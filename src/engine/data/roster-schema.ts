import * as z from 'zod/mini';
import { identifier, label, table } from '../documents/fields';

const words = z.array(label);

/** What guilds call a class, besides its name. Letter case, accents and spaces do not matter. */
const classWords = z.strictObject({
  /** Of a class. */
  id: identifier,
  words,
  /** These mean other things too, so the user is asked. */
  doubtful: words,
  /** A player who is called both that class and this one is this one. */
  narrows: z.optional(identifier),
});

/** The other words of a guild's list. The titles head a sheet's columns. */
const rosterWords = z.strictObject({
  absent: words,
  benched: words,
  unsure: words,
  yes: words,
  no: words,
  parties: words,
  headings: words,
  characterTitles: words,
  nameTitles: words,
  classTitles: words,
  comingTitles: words,
});

export const rosterTables = { classWords: table(classWords, 'id'), rosterWords };

export type ClassWords = z.output<typeof classWords>;
export type RosterWords = z.output<typeof rosterWords>;
