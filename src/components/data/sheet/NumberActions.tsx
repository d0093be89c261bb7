import { ChartLine, Percent } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Grid } from '../../../engine/drafts/sheets/grid';
import { isQuantity } from '../../../engine/drafts/sheets/number-cells';
import type { Sheet } from '../../../engine/drafts/sheets/sheet';
import { canSweep } from '../../../engine/drafts/sweep/knob';
import type { Path } from '../../../engine/drafts/values';
import { showDataView } from '../../../state/data/screen';
import { chooseCells } from '../../../state/data/sweep-form';
import { IconButton } from '../../ui/Button';
import { useDesign } from '../design';
import { ChangeDialog } from './ChangeDialog';

interface NumberActionsProps {
  sheet: Sheet;
  grid: Grid;
  /** Of the current cell. */
  path: Path;
}

/** What can be done with the current cell, or its column, if it holds a number. */
export function NumberActions({ sheet, grid, path }: NumberActionsProps): ReactNode {
  const { data } = useDesign();
  const [isChanging, setChanging] = useState(false);
  if (!grid.lines.some(({ cells }) => cells().some((cell) => isQuantity(data, cell.path))))
    return null;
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
      {isChanging && <ChangeDialog sheet={sheet} path={path} onClose={() => setChanging(false)} />}
    </>
  );
}
