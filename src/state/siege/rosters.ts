import { create } from 'zustand';
import { isSame } from '../../engine/same';
import { newRoster, rosterKind, type Roster } from '../../engine/siege/roster/roster';
import { formatOf } from '../documents/files';
import { readLibrary } from '../documents/library';
import { DocumentStore } from '../documents/store';

async function noLink(): Promise<never> {
  throw new Error('A roster has no link of its own. Share the scenario.');
}

export const rosters = new DocumentStore<Roster>({
  kind: rosterKind,
  path: '/siege',
  standsApart: true,
  examples: async () => [],
  blank: async () => newRoster('Roster', []),
  toLink: noLink,
  fromLink: noLink,
});

/** In place of a kept roster of the same name. */
export async function keepRoster(roster: Roster): Promise<void> {
  const old = (await readLibrary(rosters)).own.find(
    ({ document }) => document.name === roster.name,
  );
  if (isSame(old?.document, roster)) return;
  rosters.add(roster);
  await rosters.save();
  if (old && rosters.unsaved().length === 0) await rosters.remove(old.id);
}

interface RosterDialog {
  shown?: 'list' | 'parties';
  /** Dropped on the page, and waiting to be read. */
  file?: File;
}

export const useRosterDialog = create<RosterDialog>(() => ({}));

export function showRosterDialog(shown?: RosterDialog['shown'], file?: File): void {
  useRosterDialog.setState({ shown, file });
}

/** By its name, or for JSON by its contents. */
export async function isRosterFile(file: File): Promise<boolean> {
  const format = await formatOf(file);
  if (format?.startsWith('bastide-')) return format === rosterKind.format;
  const start = file.slice(0, rosterKind.megabytes * 1_000_000);
  return /\.(csv|tsv|txt|xlsx)$/i.test(file.name) || /"sign[uU]ps"\s*:/.test(await start.text());
}
