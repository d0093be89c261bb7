import { useMemo, type ReactNode } from 'react';
import { valueInWords } from '../../../engine/drafts/naming';
import { numberColumns, type NumberColumn } from '../../../engine/drafts/sheets/number-cells';
import { SHEETS } from '../../../engine/drafts/sheets/sheet';
import { canSweep } from '../../../engine/drafts/sweep/knob';
import { valueAt } from '../../../engine/drafts/values';
import { isSame } from '../../../engine/same';
import { chooseCells, useSweepForm } from '../../../state/data/sweep-form';
import { Select } from '../../ui/Select';
import { useDesign } from '../design';
import { CellTicks } from '../sheet/CellTicks';
import styles from './Sweep.module.css';

function openColumn({ cells: [first] }: NumberColumn): void {
  chooseCells([first!.path]);
}

/** One cell, or any cells of one column. */
export function CellPicker(): ReactNode {
  const { data } = useDesign();
  const { sheet, column, paths } = useSweepForm();
  const tables = useMemo(
    () =>
      SHEETS.map((each) => ({ ...each, columns: numberColumns(data, each) })).filter(
        ({ columns: [first] }) => first && canSweep(data, first.cells[0]!.path),
      ),
    [data],
  );
  const columnsOf = (id: string): NumberColumn[] =>
    tables.find((each) => each.id === id)?.columns ?? [];
  const columns = columnsOf(sheet.id);
  const shown = columns.find(
    (each) => each.column === column || each.cells.some(({ path }) => isSame(path, paths[0])),
  );
  return (
    <>
      <div className={styles.fields}>
        <Select
          label="Table"
          value={sheet.id}
          options={tables.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(id) => openColumn(columnsOf(id)[0]!)}
        />
        {!sheet.isSettings && (
          <Select
            label="Column"
            value={shown?.title ?? ''}
            options={columns.map(({ title }) => ({ value: title, label: title }))}
            onChange={(title) => openColumn(columns.find((each) => each.title === title)!)}
          />
        )}
      </div>
      <CellTicks
        cells={shown?.cells ?? []}
        ticked={paths}
        figureOf={(path) => valueInWords(valueAt(data, path))}
        onChange={(ticked) => chooseCells(ticked, sheet, shown?.column)}
      />
    </>
  );
}
