import { strToU8, zipSync } from 'fflate';
import { DATA_FILE_MEGABYTES } from '../../engine/data/tables';
import { refuseOversize } from '../../engine/documents/json';
import { changesBetween } from '../../engine/drafts/diff';
import { newDraft } from '../../engine/drafts/draft';
import { changedFiles } from '../../engine/drafts/export-files';
import { patchNotes } from '../../engine/drafts/notes';
import { importRulesPage } from '../../engine/drafts/rules-page/import';
import { PAGE_MEGABYTES } from '../../engine/drafts/rules-page/lines';
import type { Workbook } from '../../engine/drafts/sheets/sheet';
import { readCsv, type Transfer } from '../../engine/drafts/spreadsheet/transfer';
import type { Bundled } from '../../state/data/bundled';
import type { DraftDesign } from '../../state/data/design';
import { showSheet, useDataScreen } from '../../state/data/screen';
import { datedName, drafts, editData } from '../../state/data/drafts';
import { toast } from '../../state/toasts';
import { showDocument } from '../documents/actions';
import { copyText, download } from '../ui/transfer';

export function exportFiles({ bundled, data }: DraftDesign): void {
  const files = Object.entries(changedFiles(bundled, data));
  const zip = zipSync(
    Object.fromEntries(files.map(([file, text]) => [`public/data/${file}`, strToU8(text)])),
  );
  download(drafts.session!.present.name, '.zip', zip as Uint8Array<ArrayBuffer>);
}

export function copyPatchNotes({ notes }: DraftDesign): void {
  copyText(patchNotes(drafts.session!.present.name, notes), 'Patch notes copied.');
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
