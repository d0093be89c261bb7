import { useMemo, type ReactNode } from 'react';
import { valueInWords } from '../../../engine/drafts/naming';
import { gridOf } from '../../../engine/drafts/sheets/grid';
import { SHEETS, type Sheet } from '../../../engine/drafts/sheets/sheet';
import { isQuantity } from '../../../engine/drafts/sweep/figures';
import { CITY, SIEGE } from '../../../engine/drafts/registry';
import { valueAt, type DataSet, type Path } from '../../../engine/drafts/values';
import { chooseCells, useSweepForm } from '../../../state/data/sweep-form';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { useDesign } from '../design';
import { keyOf } from '../sheet/marks';
import styles from './Sweep.module.css';

interface NumberColumn {
  column: number;
  title: string;
  cells: { name: string; path: Path }[];
}

export function canSweep(data: DataSet, path: Path): boolean {
  const isMeasured = [...CITY.tables, ...SIEGE.tables].some(({ file }) => file === path[0]);
  return isMeasured && typeof valueAt(data, path) === 'number' && isQuantity(path);
}

function numberColumns(data: DataSet, sheet: Sheet): NumberColumn[] {
  const { titles, lines } = gridOf(data, sheet);
  const rows = lines.map(({ name, cells }) => cells().map(({ path }) => ({ name, path })));
  return titles
    .map((title, column) => ({
      column,
      title,
      cells: rows.map((row) => row[column]!).filter(({ path }) => canSweep(data, path)),
    }))
    .filter(({ cells }) => cells.length > 0);
}

/** One cell, or any cells of one column. */
export function CellPicker(): ReactNode {
  const { data } = useDesign();
  const { sheet, column, paths } = useSweepForm();
  const offered = useMemo(
    () =>
      new Map(
        SHEETS.map((each) => [each, numberColumns(data, each)] as const).filter(
          ([, columns]) => columns.length > 0,
        ),
      ),
    [data],
  );
  const columns = offered.get(sheet) ?? [];
  const ticked = new Set(paths.map(keyOf));
  const isTicked = ({ path }: { path: Path }): boolean => ticked.has(keyOf(path));
  const shown = columns.find((each) => each.column === column || each.cells.some(isTicked));
  const cells = shown?.cells ?? [];
  const choose = (chosen: { path: Path }[]): void =>
    chooseCells(
      chosen.map(({ path }) => path),
      sheet,
      shown?.column,
    );
  const open = ({ cells: [first] }: NumberColumn): void => chooseCells([first!.path]);
  const hasAll = cells.every(isTicked);
  return (
    <>
      <div className={styles.fields}>
        <Select
          label="Table"
          value={sheet.id}
          options={[...offered.keys()].map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(id) => open([...offered].find(([each]) => each.id === id)![1][0]!)}
        />
        {!sheet.isSettings && (
          <Select
            label="Column"
            value={shown?.title ?? ''}
            options={columns.map(({ title }) => ({ value: title, label: title }))}
            onChange={(title) => open(columns.find((each) => each.title === title)!)}
          />
        )}
        <Button className={styles.action} onClick={() => choose(hasAll ? [] : cells)}>
          {hasAll ? 'Tick none' : 'Tick all'}
        </Button>
      </div>
      <fieldset className={styles.cells} aria-label="Cells">
        {cells.map((cell) => (
          <label key={keyOf(cell.path)}>
            <input
              type="checkbox"
              checked={isTicked(cell)}
              onChange={() => choose(cells.filter((each) => isTicked(each) !== (each === cell)))}
            />
            {cell.name} <span className="muted">{valueInWords(valueAt(data, cell.path))}</span>
          </label>
        ))}
      </fieldset>
    </>
  );
}
