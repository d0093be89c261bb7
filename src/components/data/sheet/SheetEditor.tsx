import { ChevronDown, ClipboardCopy, Download, Minus, Plus, Upload } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { gridOf, type GridCursor } from '../../../engine/drafts/sheets/grid';
import { freshRows, withoutRow, withRow } from '../../../engine/drafts/sheets/rows';
import {
  columnsOf,
  counterTitle,
  isNested,
  listsOf,
  SHEETS,
  type Sheet,
} from '../../../engine/drafts/sheets/sheet';
import { writeSheet } from '../../../engine/drafts/spreadsheet/csv';
import { readPaste } from '../../../engine/drafts/spreadsheet/transfer';
import { listAt, valueAt, type Path } from '../../../engine/drafts/values';
import { showSheet, useDataScreen } from '../../../state/data/screen';
import { drafts, editData } from '../../../state/data/drafts';
import { toastError } from '../../../state/toasts';
import { useHistoryCommands } from '../../documents/use-document';
import { Button } from '../../ui/Button';
import type { UiCommand } from '../../ui/commands';
import { Menu } from '../../ui/Menu';
import { CommandButton } from '../../ui/Toolbar';
import { chooseFiles, copyText, download } from '../../ui/transfer';
import { importSpreadsheetFile, takeIn } from '../actions';
import styles from '../Data.module.css';
import { useDesign } from '../design';
import gridStyles from './Grid.module.css';
import { GridEditor } from './GridEditor';
import { NumberActions } from './NumberActions';
import { usePaste } from './use-paste';

/** Without it, Excel reads a CSV file in the computer's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export function SheetEditor(): ReactNode {
  const sheet = useDataScreen((screen) => screen.sheet);
  return <OpenSheet key={sheet.id} sheet={sheet} />;
}

function OpenSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const { bundled, data } = useDesign();
  const base = bundled.data;
  const grid = useMemo(() => gridOf(data, sheet), [data, sheet]);
  const [wanted, setCursor] = useState<GridCursor>({ line: 0, column: 0 });
  const cursor = { ...wanted, line: Math.max(0, Math.min(wanted.line, grid.lines.length - 1)) };
  const current = grid.lines[cursor.line];
  const path = current?.cells()[cursor.column]?.path;
  const history = useHistoryCommands(drafts);
  usePaste((text) => takeIn(bundled, (workbook) => readPaste(workbook, text, cursor)));

  // A new rank goes on from the last; any other row starts as a copy of the current one.
  const addRow = (list: Path): void => {
    const model = current && !counterTitle(sheet) ? valueAt(data, current.path) : undefined;
    const [row] = freshRows({ base, data, sheet }, list, 1, model);
    if (editData(base, (old) => withRow(old, list, row)))
      showSheet(sheet, [...list, listAt(data, list).length]);
  };
  const spreadsheet: UiCommand[] = [
    {
      label: 'Copy the table',
      icon: ClipboardCopy,
      run: () => copyText(writeSheet(data, sheet, '\t'), 'Copied. Paste it into a spreadsheet.'),
    },
    {
      label: 'Export CSV',
      icon: Download,
      run: () => download(sheet.id, '.csv', BYTE_ORDER_MARK + writeSheet(data, sheet, ',')),
    },
    {
      label: 'Import CSV or .xlsx',
      icon: Upload,
      run: () =>
        chooseFiles((files) =>
          files.forEach((file) => void importSpreadsheetFile(bundled, file).catch(toastError)),
        ),
    },
  ];
  const add = (
    <Button icon={Plus} aria-label="Add a row" onClick={() => addRow(sheet.steps)}>
      <span className="wide-only">Add a row</span>
    </Button>
  );
  return (
    <div className={gridStyles.sheet}>
      <div className={styles.toolbar}>
        <h2>{sheet.title}</h2>
        {history.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        {isNested(sheet) ? (
          <Menu
            trigger={add}
            groups={[
              listsOf(data, sheet).map(({ owner, path }) => ({
                label: owner!,
                run: () => addRow(path),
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
            onClick={() => editData(base, (old) => withoutRow(old, current.path))}
          >
            <span className="wide-only">Remove</span>
          </Button>
        )}
        {path && <NumberActions {...{ sheet, grid, path }} />}
        <Menu
          groups={[spreadsheet]}
          trigger={
            <Button>
              Spreadsheet <ChevronDown aria-hidden />
            </Button>
          }
        />
      </div>
      <GridEditor title={sheet.title} grid={grid} cursor={cursor} onCursor={setCursor} />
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
