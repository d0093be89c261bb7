import { layoutOf, type Block, type ColumnLayout, type RosterRow } from './columns';
import { readChat } from './read-chat';
import { skipped, type Entry, type Found } from './reading';
import { sheetParties } from './sheet-parties';
import { hasLetters, quoted, withoutDecoration, withoutMarkup } from './tidy';
import type { Status, Vocabulary } from './vocabulary';

/** A sheet or a form's answers, and so Raid-Helper's CSV too. Each row holds something. */
export function readSheet(vocabulary: Vocabulary, rows: RosterRow[]): Found {
  const layout = layoutOf(vocabulary, rows);
  const isList = rows.every((row) => filledOf(row).length === 1);
  const top = rows.findIndex((row) => filledOf(row).length > 1);
  const isHeading = (cell: string): boolean =>
    vocabulary.isHeading(cell) || Boolean(vocabulary.singularOf(cell));
  const hasClassesBelow = rows
    .slice(top + 1, top + 3)
    .some(({ cells }) => cells.some((cell) => vocabulary.isClass(cell)));
  if (isList)
    return readChat(
      vocabulary,
      rows.map((row) => ({ ...row, text: textOf(row) })),
    );
  if (filledOf(rows[top]!).every(isHeading) && !hasClassesBelow)
    return readColumns(vocabulary, rows.slice(top));

  if (layout.blocks.length === 0) return { entries: [], remarks: ['No column holds names'] };
  const titles = rows[layout.header]?.cells ?? [];
  const found: Found = { entries: [], remarks: unusedAnswers(vocabulary, layout, titles) };
  const partyOf = sheetParties(vocabulary, layout, rows);
  let above: Status | undefined;
  for (const [index, row] of rows.entries()) {
    const text = textOf(row);
    const isLone = filledOf(row).length === 1;
    if (index === layout.header && filledOf(row).some((cell) => vocabulary.isTitle(cell))) continue;
    const isHeadings = filledOf(row).every((cell) => vocabulary.isHeading(cell));
    if (isHeadings || (isLone && vocabulary.statusOf(text))) {
      above = vocabulary.statusOf(text);
      continue;
    }
    const isTitle =
      index <= layout.header ||
      row.cells.join() === titles.join() ||
      (isLone && (index < top || text.split(' ').length > 2));
    const entries = isTitle
      ? []
      : layout.blocks.flatMap((block) => {
          const entry = entryOf(vocabulary, layout, titles, row, block);
          return entry
            ? { ...entry, status: entry.status ?? above, party: partyOf(index, block) }
            : [];
        });
    if (entries.length === 0) found.remarks.push(skipped(row.place, text));
    found.entries.push(...entries);
  }
  return found;
}

function filledOf({ cells }: RosterRow): string[] {
  return cells.filter(Boolean);
}

function textOf(row: RosterRow): string {
  return filledOf(row).join(', ');
}

function entryOf(
  vocabulary: Vocabulary,
  { blocks, answers, isNumbered }: ColumnLayout,
  titles: string[],
  { place, cells }: RosterRow,
  block: Block,
): Entry | undefined {
  const tidy = isNumbered ? withoutDecoration : withoutMarkup;
  const name = tidy(cells[block.name] ?? '').replaceAll('\t', ' ');
  const classCells = block.classes.flatMap((column) => cells[column] || []);
  const said = classCells.filter((cell) => !vocabulary.statusOf(cell));
  if (!/[\p{L}\p{N}]/u.test(name) || (vocabulary.isHeading(name) && !said.some(hasLetters)))
    return undefined;
  const declines = answers.some(
    (column) =>
      vocabulary.mentions('comingTitles', titles[column] ?? '') &&
      vocabulary.is('no', cells[column] ?? ''),
  );
  const marks = blocks.length > 1 ? classCells : cells.toSpliced(block.name, 1);
  const [status] = marks.flatMap((cell) => vocabulary.statusOf(cell) ?? []).toSorted();
  return { place, name, said, status: declines ? 'absent' : status };
}

/** "No" may as well answer "Do you have wings?". */
function unusedAnswers(
  vocabulary: Vocabulary,
  { answers }: ColumnLayout,
  titles: string[],
): string[] {
  return answers
    .filter((column) => !vocabulary.mentions('comingTitles', titles[column] ?? ''))
    .map((column) => (titles[column] ? quoted(titles[column]) : `column ${column + 1}`))
    .map((title) => `Did not use the yes and no under ${title}: nobody is left out for them`);
}

/** Each column is a list of its own, under a party or a class. */
function readColumns(vocabulary: Vocabulary, [headings, ...rows]: RosterRow[]): Found {
  const lines = headings!.cells.flatMap((heading, column) => [
    { place: headings!.place, text: `${heading || 'Others'}:` },
    ...rows.map(({ place, cells }) => ({ place, text: cells[column] ?? '' })),
  ]);
  return readChat(vocabulary, lines);
}
