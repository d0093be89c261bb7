import { strToU8, zipSync } from 'fflate';
import { DATA_FILE_MEGABYTES } from '../../engine/data/tables';
import { refuseOversize } from '../../engine/documents/json';
import { applyChanges } from '../../engine/drafts/apply';
import { changesBetween } from '../../engine/drafts/diff';
import { newDraft } from '../../engine/drafts/draft';
import { changedFiles } from '../../engine/drafts/export-files';
import { patchNotes } from '../../engine/drafts/notes';
import { importRulesPage } from '../../engine/drafts/rules-page/import';
import { PAGE_MEGABYTES } from '../../engine/drafts/rules-page/lines';
import { freshRows, withoutRow, withRow } from '../../engine/drafts/sheets/rows';
import type { Sheet, Workbook } from '../../engine/drafts/sheets/sheet';
import { readCsv, type Transfer } from '../../engine/drafts/spreadsheet/transfer';
import { listAt, type Path } from '../../engine/drafts/values';
import type { Bundled } from '../../state/data/bundled';
import type { DraftDesign } from '../../state/data/design';
import { showSheet, useDataScreen } from '../../state/data/screen';
import { datedName, drafts, editData } from '../../state/data/drafts';
import { toast, toastError } from '../../state/toasts';
import { showDocument } from '../documents/actions';
import { chooseFiles, copyText, download } from '../ui/transfer';

export function exportFiles({ bundled }: DraftDesign): void {
  const { name, changes } = drafts.session!.present;
  // Applied afresh, since a cell that was emptied and filled again has moved to the end of its row.
  const { data } = applyChanges(bundled.data, changes);
  const files = Object.entries(changedFiles(bundled, data));
  const zip = zipSync(
    Object.fromEntries(files.map(([file, text]) => [`public/data/${file}`, strToU8(text)])),
  );
  download(name, '.zip', zip as Uint8Array<ArrayBuffer>);
}

export function copyPatchNotes({ notes }: DraftDesign): void {
  copyText(patchNotes(drafts.session!.present, notes), 'Patch notes copied.');
}

/** Reads a spreadsheet into the open draft, as one undo. Throws what `read` throws. */
export function takeIn({ data: base }: Bundled, read: (workbook: Workbook) => Transfer): void {
  editData(base, (data) => {
    const transfer = read({ base, data, sheet: useDataScreen.getState().sheet });
    showSheet(transfer.sheet);
    toast(transfer.summary);
    if (transfer.remarks.length > 0) toast(transfer.remarks.join(' '), { tone: 'refusal' });
    return transfer.data;
  });
}

/** The page becomes a draft of its own, so the open one is untouched. */
export function importPage(bundled: Bundled, source: string, text: string): void {
  const { data, unread, remarks } = importRulesPage(bundled.city, source, text);
  const changes = changesBetween(bundled.data, { ...bundled.data, ...data });
  const draftId = drafts.add(newDraft(datedName('Rules page'), changes));
  useDataScreen.setState({ view: 'import', pageImport: { draftId, unread, remarks } });
  showDocument(drafts, draftId);
}

export async function importPageFile(bundled: Bundled, file: File): Promise<void> {
  refuseOversize(file.name, file.size, PAGE_MEGABYTES);
  importPage(bundled, file.name, await file.text());
}

export async function importSpreadsheetFile(bundled: Bundled, file: File): Promise<void> {
  refuseOversize(file.name, file.size, DATA_FILE_MEGABYTES);
  if (/\.xlsx$/i.test(file.name)) {
    const { openXlsx } = await import('../../engine/drafts/spreadsheet/xlsx');
    return takeIn(bundled, await openXlsx(file.name, new Uint8Array(await file.arrayBuffer())));
  }
  const text = await file.text();
  takeIn(bundled, (workbook) => readCsv(workbook, file.name, text));
}

export function chooseSpreadsheets(bundled: Bundled): void {
  chooseFiles((files) =>
    files.forEach((file) => void importSpreadsheetFile(bundled, file).catch(toastError)),
  );
}

/** Adds a copy of `model`, or of the list's last row, and puts the focus in it. */
export function addRow({ data: base }: Bundled, sheet: Sheet, list: Path, model?: unknown): void {
  let added: Path | undefined;
  editData(base, (data) => {
    added = [...list, listAt(data, list).length];
    return withRow(data, list, freshRows({ base, data, sheet }, list, 1, model)[0]);
  });
  showSheet(useDataScreen.getState().sheet, added);
}

export function removeRow({ data: base }: Bundled, row: Path): void {
  editData(base, (data) => withoutRow(data, row));
}
