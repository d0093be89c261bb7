import { Minus, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { BUILDINGS } from '../../../engine/drafts/sheets/building';
import { gridOf, type GridCursor } from '../../../engine/drafts/sheets/grid';
import {
  columnsOf,
  counterTitle,
  isNested,
  listsOf,
  SHEETS,
  type Sheet,
} from '../../../engine/drafts/sheets/sheet';
import { readPaste } from '../../../engine/drafts/spreadsheet/transfer';
import { listAt, valueAt, type Path } from '../../../engine/drafts/values';
import { showSheet, useDataScreen } from '../../../state/data/screen';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { addRow, removeRow, takeIn } from '../actions';
import { BuildingEditor } from '../building/BuildingEditor';
import styles from '../Data.module.css';
import { useDesign } from '../design';
import gridStyles from './Grid.module.css';
import { GridEditor } from './GridEditor';
import { NumberActions } from './NumberActions';
import { SheetToolbar } from './SheetToolbar';
import { usePaste } from './use-paste';

export function SheetEditor(): ReactNode {
  const { data } = useDesign();
  const sheet = useDataScreen((screen) => screen.sheet);
  const hasPictures = useDataScreen(({ buildingsAs }) => buildingsAs === 'pictures');
  if (sheet === BUILDINGS && hasPictures && listAt(data, sheet.steps).length > 0)
    return <BuildingEditor />;
  return <OpenSheet key={sheet.id} sheet={sheet} />;
}

function OpenSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const { bundled, data } = useDesign();
  const sought = useDataScreen((screen) => screen.sought);
  const grid = useMemo(() => gridOf(data, sheet), [data, sheet]);
  const [wanted, setCursor] = useState<GridCursor>({ line: 0, column: 0 });
  const cursor = { ...wanted, line: Math.max(0, Math.min(wanted.line, grid.lines.length - 1)) };
  const current = grid.lines[cursor.line];
  const path = current?.cells()[cursor.column]?.path;
  usePaste((text) => takeIn(bundled, (workbook) => readPaste(workbook, text, cursor)));

  // A new rank goes on from the last; any other row starts as a copy of the current one.
  const model = current && !counterTitle(sheet) ? valueAt(data, current.path) : undefined;
  const addTo = (list: Path): void => addRow(bundled, sheet, list, model);
  const add = (
    <Button icon={Plus} aria-label="Add a row" onClick={() => addTo(sheet.steps)}>
      <span className="wide-only">Add a row</span>
    </Button>
  );
  return (
    <div className={gridStyles.sheet}>
      <SheetToolbar sheet={sheet}>
        {isNested(sheet) ? (
          <Menu
            trigger={add}
            groups={[
              listsOf(data, sheet).map(({ owner, path }) => ({
                label: owner!,
                run: () => addTo(path),
              })),
            ]}
          />
        ) : (
          !sheet.isSettings && add
        )}
        {!sheet.isSettings && current && (
          <Button
            icon={Minus}
            aria-label={`Remove ${current.name}`}
            onClick={() => removeRow(bundled, current.path)}
          >
            <span className="wide-only">Remove</span>
          </Button>
        )}
        {path && <NumberActions {...{ sheet, grid, path }} />}
      </SheetToolbar>
      <GridEditor title={sheet.title} {...{ grid, cursor, sought }} onCursor={setCursor} />
      <InnerSheets sheet={sheet} />
      <p className="muted wide-only">
        {!sheet.isSettings &&
          `A new row starts as a copy of the ${counterTitle(sheet) ? 'last' : 'current'} one. `}
        Paste cells from a spreadsheet at any cell, or a whole table with its header.
      </p>
    </div>
  );
}

/** A table's inner lists are sheets of their own, and a building's price is in one. */
function InnerSheets({ sheet }: { sheet: Sheet }): ReactNode {
  const { data } = useDesign();
  if (isNested(sheet)) return null;
  return SHEETS.filter((other) => other.file === sheet.file && isNested(other)).map((inner) => (
    <p key={inner.id} className="muted">
      {columnsOf(data, inner)
        .map(({ title }) => title)
        .join(', ')}
      : see{' '}
      <button className={styles.link} onClick={() => showSheet(inner)}>
        {inner.title}
      </button>
    </p>
  ));
}
