import { groupName } from '../../city/counts';
import type { CityRules } from '../../data/city-schema';
import { SOURCES, type Source } from '../../data/figure-schema';
import { groupBy } from '../../lists';
import { noteAt, SOURCE_WORDS } from '../figure-notes';
import { escapeMarkdown } from '../markdown';
import { valueInWords } from '../naming';
import { chapterBlocks, foundingChapters, type Chapter } from './full';
import { columnsOf, rowsOf, type Sheet } from '../sheets/sheet';
import { OTHER_FIGURES, SIEGE_SHEETS } from './siege-chapters';
import { valueAt, type DataSet, type Path } from '../values';

const PREFACE =
  "`bastide docs` writes this page from the game data. `--full` and the Data screen add the field names and the siege's tables of values.";

/** The manual's page: the city's rules, and what each figure of a siege does and whose it is. */
export function shortReference(rules: CityRules, data: DataSet): string {
  return [
    '# Rules reference',
    PREFACE,
    ...[...foundingChapters(rules), buildingsChapter(rules)].flatMap(chapterBlocks),
    ...SIEGE_SHEETS.flatMap((sheet) => [`## ${sheet.title}`, ...sheetBlocks(data, sheet)]),
    ...OTHER_FIGURES.flatMap(({ title, paths }) => [`## ${title}`, ...figureLists(data, paths)]),
  ].join('\n\n');
}

function buildingsChapter(rules: CityRules): Chapter {
  const slashed = (values: readonly unknown[]): string => values.map(valueInWords).join('/');
  const demolitions = groupBy(
    rules.buildings,
    (type) => `refunds ${type.refundPercent} % and leaves rubble for ${type.rubbleSeconds} s`,
  );
  const sentences = [...demolitions].map(([outcome, types]) => {
    const which = demolitions.size > 1 ? `${types.map(({ name }) => name).join(', ')} ` : '';
    return `Demolishing ${which}${outcome}.`;
  });
  return {
    title: 'Buildings',
    text: ['Slashes divide the ranks.', ...sentences].join(' '),
    table: [
      ['Building', 'Size', 'Gold', 'From city rank', 'Maxima by city rank'],
      ...rules.buildings.map((type) => [
        type.name,
        slashed(type.ranks.map(({ width, depth }) => `${width}×${depth}`)),
        slashed(type.ranks.map(({ gold }) => gold)),
        slashed(type.ranks.map(({ cityRank }) => cityRank)),
        slashed(type.maxByCityRank) + (type.countGroup ? ` (${groupName(rules, type)})` : ''),
      ]),
    ],
  };
}

function sheetBlocks(data: DataSet, sheet: Sheet): string[] {
  if (sheet.isSettings) {
    const settings = columnsOf(data, sheet).map(({ steps }) => [sheet.file, ...steps]);
    return figureLists(data, settings, (path) => valueInWords(valueAt(data, path)));
  }
  const columns = Object.keys(sheet.row.fields!).map((field) => [sheet.file, 0, field]);
  return [...figureLists(data, columns), ...lessSureRows(data, sheet)];
}

/** A list for each source. A column has no one value, so it comes without `valueOf`. */
function figureLists(data: DataSet, paths: Path[], valueOf?: (path: Path) => string): string[] {
  const figures = paths.flatMap((path) => {
    const note = noteAt(data, path);
    if (!note) return [];
    const amount = [valueOf?.(path), note.unit].filter(Boolean).join(' ');
    const line = `${note.name}${amount && ` (${amount})`}. ${note.does}`;
    return [{ source: note.source, line: `- ${escapeMarkdown(line)}` }];
  });
  return [...groupBy(figures, ({ source }) => source)].flatMap(([source, listed]) => [
    `${SOURCE_WORDS[source]}:`,
    listed.map(({ line }) => line).join('\n'),
  ]);
}

/** A row may name a source of its own, which then holds for all its figures. */
function lessSureRows(data: DataSet, sheet: Sheet): string[] {
  const namesFrom = (source: Source): string[] =>
    rowsOf(data, sheet)
      .filter(({ path }) => valueAt(data, [...path, 'source']) === source)
      .map(({ name }) => name);
  return SOURCES.filter((source) => source !== 'game' && namesFrom(source).length > 0).map(
    (source) =>
      escapeMarkdown(`${SOURCE_WORDS[source]} throughout: ${namesFrom(source).join(', ')}.`),
  );
}
