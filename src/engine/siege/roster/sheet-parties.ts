import type { Block, ColumnLayout, RosterRow } from './columns';
import type { Vocabulary } from './vocabulary';

/** Gives the party of a row's player, from the sheet's column for it or else from the headings above. */
export function sheetParties(
  vocabulary: Vocabulary,
  { header, party }: ColumnLayout,
  rows: RosterRow[],
): (row: number, block: Block) => string | undefined {
  if (party !== undefined) {
    const labels = columnLabels(vocabulary, rows, header, party);
    return (row) => labels[row];
  }
  let above: string[] = [];
  const headings = rows.map(({ cells }) => {
    const filled = cells.filter(Boolean);
    if (filled.every((cell) => vocabulary.isParty(cell))) above = cells;
    else if (filled.length === 1 && vocabulary.statusOf(filled[0]!)) above = [];
    return above;
  });
  // Parties side by side each have their heading over their first columns.
  return (row, { name, classes }) =>
    headings[row]!.slice(0, Math.max(name, ...classes) + 1).findLast(Boolean);
}

function columnLabels(
  vocabulary: Vocabulary,
  rows: RosterRow[],
  header: number,
  column: number,
): (string | undefined)[] {
  const title = rows[header]?.cells[column] ?? '';
  const labels = rows.map(({ cells: { [column]: cell = '' } }, row) => {
    if (row <= header || !/[\p{L}\p{N}]/u.test(cell)) return undefined;
    return vocabulary.isParty(cell) ? cell : `${title} ${cell.replace(/[.,]0+$/, '')}`.trim();
  });
  // A merged cell is saved as its first row, and so names each party once.
  const given = labels.filter(Boolean);
  if (new Set(given).size < given.length) return labels;
  let above: string | undefined;
  return labels.map((label) => (above = label ?? above));
}
