import type { PaletteEntry } from '../../../engine/city/palette';
import { groupBy } from '../../../engine/lists';

interface PaletteSection extends Pick<PaletteEntry, 'group'> {
  key: string;
  title: string;
  entries: PaletteEntry[];
}

function isDefence({ type }: PaletteEntry): boolean {
  return type.category === 'defence';
}

function keyOf(entry: PaletteEntry): string {
  if (entry.group) return `group ${entry.group.id}`;
  return isDefence(entry) ? 'defence' : 'town';
}

/** One section for each count group, and two for the types outside any. Defences come last. */
export function sectionsOf(palette: readonly PaletteEntry[]): PaletteSection[] {
  return [...groupBy(palette, keyOf)]
    .toSorted(([, a], [, b]) => Number(isDefence(a[0]!)) - Number(isDefence(b[0]!)))
    .map(([key, entries]) => {
      const { group } = entries[0]!;
      const title = group?.name ?? (isDefence(entries[0]!) ? 'Defences' : 'Hall and trades');
      return { key, title, group, entries };
    });
}
