import { CASTLE_FILE, castleSchema } from '../../data/castle-schema';
import type { FigureNote } from '../../data/figure-schema';
import { NOTE_TITLES, noteAt, SOURCE_WORDS } from '../figure-notes';
import { valueInWords } from '../naming';
import type { Chapter } from './full';
import { columnsOf, rowsOf, SHEETS, type Sheet } from '../sheets/sheet';
import { valueAt, type DataSet, type Path } from '../values';

export const SIEGE_SHEETS: readonly Sheet[] = [
  'siege',
  'combat',
  'servers',
  'classes',
  'builds',
  'structures',
  'upgrades',
  'terrains',
  'size-labels',
  'model',
  'tactics',
].map((id) => SHEETS.find((sheet) => sheet.id === id)!);

/** The figures of a siege that lie outside those sheets. */
export const OTHER_FIGURES: readonly { title: string; paths: Path[] }[] = [
  {
    title: 'Castle: its figures',
    paths: Object.keys(castleSchema.shape).map((field) => [CASTLE_FILE, field]),
  },
  {
    title: 'Buildings: their siege figures',
    paths: ['role', 'health'].map((field) => ['buildings.json', 0, field]),
  },
];

const UNSHOWN_FIELDS = ['id', 'colour'];

/** Each table of a siege, with what each figure does and whether it is the game's. */
export function siegeChapters(data: DataSet): Chapter[] {
  return [
    ...SIEGE_SHEETS.flatMap((sheet) =>
      sheet.isSettings ? settingsChapter(data, sheet) : listChapters(data, sheet),
    ),
    ...OTHER_FIGURES.map(({ title, paths }) => ({ title, table: legendOf(data, paths) })),
  ];
}

function cellsOf(note?: FigureNote): string[] {
  return note ? [note.unit ?? '', SOURCE_WORDS[note.source], note.does] : ['', '', ''];
}

function settingsChapter(data: DataSet, sheet: Sheet): Chapter {
  const rows = columnsOf(data, sheet).map(({ title, steps }) => {
    const path = [sheet.file, ...steps];
    const note = noteAt(data, path);
    return [
      note?.name ?? title,
      valueInWords(valueAt(data, path)),
      ...cellsOf(note),
      steps.join('.'),
    ];
  });
  return { title: sheet.title, table: [['Setting', 'Value', ...NOTE_TITLES, 'Field'], ...rows] };
}

function listChapters(data: DataSet, sheet: Sheet): Chapter[] {
  const { title, file, row } = sheet;
  const lines = rowsOf(data, sheet);
  const columns = columnsOf(data, sheet).filter(
    ({ steps }) =>
      !UNSHOWN_FIELDS.includes(steps.join()) &&
      lines.some(({ path }) => valueAt(data, [...path, ...steps]) !== undefined),
  );
  const rows = lines.map(({ path }) =>
    columns.map(({ steps }) => valueInWords(valueAt(data, [...path, ...steps]))),
  );
  const fields = Object.keys(row.fields!);
  return [
    { title, table: [columns.map((column) => column.title), ...rows] },
    {
      title: `${title}: the columns`,
      text: fields.includes('source')
        ? "A figure is the game's only where its row's source is the game too."
        : undefined,
      table: legendOf(
        data,
        fields.map((field) => [file, 0, field]),
      ),
    },
  ];
}

function legendOf(data: DataSet, paths: Path[]): string[][] {
  const rows = paths.flatMap((path) => {
    const note = noteAt(data, path);
    return note ? [[note.name, ...cellsOf(note), String(path.at(-1))]] : [];
  });
  return [['Figure', ...NOTE_TITLES, 'Field'], ...rows];
}
