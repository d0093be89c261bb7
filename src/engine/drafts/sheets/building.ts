import { rowName } from '../naming';
import { valueAt, type DataSet } from '../values';
import { gridOf, type Cell, type Grid } from './grid';
import { sheetAt, type Sheet } from './sheet';

export const BUILDINGS = sheetAt(['buildings.json'])!;
export const BUILDING_RANKS = sheetAt([BUILDINGS.file, 0, 'ranks'])!;

/** In the order in which they are shown. A field that is not here comes first, under its column's title. */
const DETAILS: Record<string, { name: string; hint?: string }> = {
  name: { name: 'Name' },
  health: { name: 'Health in a siege', hint: 'Empty for gates and shrines' },
  role: { name: 'Role in a siege' },
  category: { name: 'Counts as' },
  refundPercent: { name: 'Refund when demolished, %' },
  rubbleSeconds: { name: 'Seconds that rubble stays' },
  countGroup: { name: 'Shares its maximum with' },
  rotatesTo: { name: 'Becomes, when turned' },
  id: { name: 'Id', hint: 'Plan files use it' },
  code: { name: 'Code', hint: 'Links use it, so leave it as it is' },
};

const RANK_TITLES: Record<string, string> = { cityRank: 'Needs city rank' };

/** One building's cells, laid out for editing beside its picture. */
export interface BuildingGrids {
  name: string;
  ranks: Grid;
  maxima: Grid;
  details: Grid;
}

/** The ranks of the building in that row, as a table of their own. */
export function ranksSheetOf(row: number): Sheet {
  return { ...BUILDING_RANKS, steps: [BUILDINGS.file, row, 'ranks'] };
}

export function buildingGrids(data: DataSet, row: number): BuildingGrids {
  const table = gridOf(data, BUILDINGS);
  const { path, cells } = table.lines[row]!;
  const fieldOf = (cell: Cell): string => String(cell.path[path.length]);
  const isMaximum = (cell: Cell): boolean => fieldOf(cell) === 'maxByCityRank';
  const maxima = cells().filter(isMaximum);
  const order = Object.keys(DETAILS);
  const details = cells()
    .map((cell, column) => ({
      cell,
      words: DETAILS[fieldOf(cell)] ?? { name: table.titles[column]! },
    }))
    .filter(({ cell }) => !isMaximum(cell))
    .toSorted((a, b) => order.indexOf(fieldOf(a.cell)) - order.indexOf(fieldOf(b.cell)))
    .map(({ cell, words }) => ({
      ...words,
      path: cell.path,
      cells: () => [{ ...cell, label: words.name }],
    }));
  const ranks = gridOf(data, ranksSheetOf(row));
  return {
    name: rowName(BUILDINGS.steps, valueAt(data, path), row),
    ranks: {
      ...ranks,
      corner: 'Building',
      titles: ranks.columns.map(({ steps, title }) => RANK_TITLES[steps.join()] ?? title),
    },
    maxima: {
      ...table,
      corner: 'City rank',
      titles: maxima.map((_, index) => `${index + 1}`),
      lines: [{ name: 'At most', path: [...path, 'maxByCityRank'], cells: () => maxima }],
    },
    details: { ...table, isSettings: true, corner: 'Setting', titles: ['Value'], lines: details },
  };
}
