import * as z from 'zod/mini';
import type { DocumentKind } from '../../documents/document';
import { documentName } from '../../documents/fields';

export const MOST_ROSTER_PLAYERS = 1000;

const player = z.object({ name: documentName, class: z.string() });

const rosterSchema = z.object({
  format: z.literal('bastide-roster'),
  version: z.literal(1),
  name: documentName,
  players: z.array(player).check(z.maxLength(MOST_ROSTER_PLAYERS)),
});

export type Roster = z.output<typeof rosterSchema>;
export type RosterPlayer = z.output<typeof player>;

/** A guild's players and their classes, kept from one week to the next. */
export const rosterKind: DocumentKind<Roster> = {
  noun: 'roster',
  format: 'bastide-roster',
  megabytes: 1,
  schema: rosterSchema,
  migrations: [],
};

export function newRoster(name: string, players: RosterPlayer[]): Roster {
  return { format: rosterKind.format, version: 1, name, players };
}

/** Two names with the same key are one player. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}
