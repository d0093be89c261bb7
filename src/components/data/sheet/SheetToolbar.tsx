import { ChevronDown, ClipboardCopy, Download, Upload } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { BUILDINGS } from '../../../engine/drafts/sheets/building';
import type { Sheet } from '../../../engine/drafts/sheets/sheet';
import { writeSheet } from '../../../engine/drafts/spreadsheet/csv';
import { useDataScreen } from '../../../state/data/screen';
import { Button } from '../../ui/Button';
import type { UiCommand } from '../../ui/commands';
import { Menu } from '../../ui/Menu';
import { Segmented } from '../../ui/Segmented';
import { copyText, download } from '../../ui/transfer';
import { chooseSpreadsheets } from '../actions';
import styles from '../Data.module.css';
import { useDesign } from '../design';
import { HistoryButtons } from '../HistoryButtons';

/** Without it, Excel reads a CSV file in the computer's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

const LAYOUTS = [
  { value: 'pictures', label: 'Pictures' },
  { value: 'table', label: 'Table' },
] as const;

/** The children are the buttons that act on rows and cells. */
export function SheetToolbar({
  sheet,
  children,
}: {
  sheet: Sheet;
  children: ReactNode;
}): ReactNode {
  const { bundled, data } = useDesign();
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
    { label: 'Import CSV or .xlsx', icon: Upload, run: () => chooseSpreadsheets(bundled) },
  ];
  return (
    <div className={styles.toolbar}>
      <div className={styles.title}>
        <h2>{sheet.title}</h2>
        {sheet === BUILDINGS && <BuildingsLayout />}
      </div>
      <HistoryButtons />
      {children}
      <Menu
        groups={[spreadsheet]}
        trigger={
          <Button>
            Spreadsheet <ChevronDown aria-hidden />
          </Button>
        }
      />
    </div>
  );
}

const BuildingsLayout = memo(function BuildingsLayout(): ReactNode {
  return (
    <Segmented
      label="Show buildings as"
      value={useDataScreen(({ buildingsAs }) => buildingsAs)}
      options={LAYOUTS}
      onChange={(buildingsAs) => useDataScreen.setState({ buildingsAs })}
    />
  );
});
