import { useMemo, useState, type ReactNode } from 'react';
import { valueInWords } from '../../../engine/drafts/naming';
import { numberAt, numberColumns, withNumbers } from '../../../engine/drafts/sheets/number-cells';
import type { Sheet } from '../../../engine/drafts/sheets/sheet';
import type { Path } from '../../../engine/drafts/values';
import { isSame } from '../../../engine/same';
import { countOf } from '../../../engine/words';
import { editData } from '../../../state/data/drafts';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { useDesign } from '../design';
import { CellTicks } from './CellTicks';

const WAYS = [
  { value: 'percent', label: 'By a percentage' },
  { value: 'amount', label: 'By an amount' },
];

interface ChangeDialogProps {
  sheet: Sheet;
  /** Of the cell whose column it begins with. */
  path: Path;
  onClose: () => void;
}

export function ChangeDialog({ sheet, path: current, onClose }: ChangeDialogProps): ReactNode {
  const { bundled, data } = useDesign();
  const columns = useMemo(() => numberColumns(data, sheet), [data, sheet]);
  const [{ column, ticked }, setSelection] = useState(() => {
    const isCurrent = ({ path }: { path: Path }): boolean => isSame(path, current);
    const first = columns.find(({ cells }) => cells.some(isCurrent)) ?? columns[0]!;
    // Settings have no unit in common, so they do not start all ticked.
    const cells = sheet.isSettings ? first.cells.filter(isCurrent) : first.cells;
    return { column: first, ticked: cells.map(({ path }) => path) };
  });
  const [way, setWay] = useState('percent');
  const [by, setBy] = useState<number>();
  const isPercent = way === 'percent';
  const changed = useMemo(
    () => withNumbers(data, ticked, (value) => value + (by ?? 0) * (isPercent ? value / 100 : 1)),
    [data, ticked, by, isPercent],
  );
  const count = ticked.filter((path) => numberAt(changed, path) !== numberAt(data, path)).length;
  const figureOf = (path: Path): string =>
    [...new Set([data, changed].map((each) => valueInWords(numberAt(each, path))))].join(' → ');
  const chooseColumn = (title: string): void => {
    const chosen = columns.find((each) => each.title === title)!;
    setSelection({ column: chosen, ticked: chosen.cells.map(({ path }) => path) });
  };
  return (
    <Dialog
      title="Change many cells"
      description="Use a minus sign for less. Whole numbers are rounded."
      onClose={onClose}
      onSubmit={() => editData(bundled.data, () => changed) && onClose()}
      footer={
        <Button type="submit" variant="primary" disabled={count === 0}>
          Change {countOf(count, 'cell')}
        </Button>
      }
    >
      <NumberField
        live
        decimals
        label={isPercent ? 'Percentage' : 'Amount'}
        percent={isPercent}
        min={-1e9}
        value={by}
        onChange={setBy}
        onClear={() => setBy(undefined)}
      />
      <Segmented label="How" value={way} options={WAYS} onChange={setWay} />
      {columns.length > 1 && (
        <Select
          label="Column"
          value={column.title}
          options={columns.map(({ title }) => ({ value: title, label: title }))}
          onChange={chooseColumn}
        />
      )}
      <CellTicks
        {...{ ticked, figureOf }}
        cells={column.cells}
        onChange={(paths) => setSelection({ column, ticked: paths })}
      />
    </Dialog>
  );
}
