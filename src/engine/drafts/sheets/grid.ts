import { capitalised } from '../../words';
import type { DataSet, Path } from '../values';
import type { SheetField } from './fields';
import { columnsOf, rowsOf, type Column, type Sheet } from './sheet';

export interface Cell {
  path: Path;
  field: SheetField;
  /** "Forge: Refund percent". */
  label: string;
}

export interface GridLine {
  name: string;
  /** A few words under the name. */
  hint?: string;
  path: Path;
  /** Made when asked for, since a long table shows few of its lines at a time. */
  cells: () => Cell[];
}

export interface Grid {
  /** Each line is one setting, and not a row. */
  isSettings: boolean;
  /** Over the names of the lines. */
  corner: string;
  titles: string[];
  /** What the cells are made from. For settings, each is a line. */
  columns: Column[];
  lines: GridLine[];
}

export interface GridCursor {
  line: number;
  column: number;
}

export const SETTING_TITLES = ['Setting', 'Value'] as const;

/** A sheet as it is laid out on the screen. */
export function gridOf(data: DataSet, sheet: Sheet): Grid {
  const columns = columnsOf(data, sheet);
  if (sheet.isSettings) {
    const lines = columns.map(({ title, steps, field }) => {
      const path = [...sheet.steps, ...steps];
      return { name: title, path, cells: () => [{ path, field, label: title }] };
    });
    return {
      isSettings: true,
      corner: SETTING_TITLES[0],
      titles: [SETTING_TITLES[1]],
      columns,
      lines,
    };
  }
  const lines = rowsOf(data, sheet).map(({ name: own, owner, path }) => {
    const name = owner ? `${owner}, ${own}` : capitalised(own);
    const cells = (): Cell[] =>
      columns.map(({ title, steps, field }) => ({
        path: [...path, ...steps],
        field,
        label: `${name}: ${title}`,
      }));
    return { name, path, cells };
  });
  return {
    isSettings: false,
    corner: 'Row',
    titles: columns.map(({ title }) => title),
    columns,
    lines,
  };
}
