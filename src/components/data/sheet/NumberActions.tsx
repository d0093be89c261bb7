import { ChartLine, Percent } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { numberColumns } from '../../../engine/drafts/sheets/number-cells';
import type { Sheet } from '../../../engine/drafts/sheets/sheet';
import { canSweep } from '../../../engine/drafts/sweep/knob';
import type { Path } from '../../../engine/drafts/values';
import { showDataView } from '../../../state/data/screen';
import { chooseCells } from '../../../state/data/sweep-form';
import { IconButton } from '../../ui/Button';
import { useDesign } from '../design';
import { ChangeDialog } from './ChangeDialog';
import { keyOf } from './marks';

/** What can be done with the current cell, or its column, if it holds a number. */
export function NumberActions({ sheet, path }: { sheet: Sheet; path: Path }): ReactNode {
  const { data } = useDesign();
  const [isChanging, setChanging] = useState(false);
  const columns = useMemo(() => numberColumns(data, sheet), [data, sheet]);
  const column =
    columns.find(({ cells }) => cells.some((cell) => keyOf(cell.path) === keyOf(path))) ??
    columns[0];
  if (!column) return null;
  // Settings have no unit in common, so they do not start all ticked.
  const ticked = column.cells
    .map((cell) => cell.path)
    .filter((each) => !sheet.isSettings || keyOf(each) === keyOf(path));
  return (
    <>
      <IconButton icon={Percent} label="Change many cells" onClick={() => setChanging(true)} />
      <IconButton
        className="wide-only"
        icon={ChartLine}
        label="Sweep this cell"
        disabled={!canSweep(data, path)}
        onClick={() => {
          chooseCells([path]);
          showDataView('sweep');
        }}
      />
      {isChanging && (
        <ChangeDialog
          columns={columns}
          first={{ column, ticked }}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}
