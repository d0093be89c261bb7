import { create } from 'zustand';
import type { ImportedPage } from '../../engine/drafts/rules-page/import';
import { sheetAt, SHEETS, type Sheet } from '../../engine/drafts/sheets/sheet';
import type { Path } from '../../engine/drafts/values';

export type View = 'tables' | 'impact' | 'sweep' | 'import' | 'reference';

/** What the designer is looking at. None of it is part of a draft. */
interface DataScreenState {
  view: View;
  sheet: Sheet;
  /** The value whose cell is to take the focus. */
  sought?: Path;
  /** The panel that the bottom sheet shows, on a narrow screen. */
  panel: 'left' | 'right' | null;
  generated: number;
  /** The scenarios to fight, by id, and on how many seeds. */
  ticked?: string[];
  runs: number;
  /** The rules page as it was pasted. */
  pageText: string;
  pageImport?: Omit<ImportedPage, 'data'> & { draftId: string };
}

export const useDataScreen = create<DataScreenState>(() => ({
  view: 'tables',
  sheet: sheetAt(['buildings.json']) ?? SHEETS[0]!,
  panel: null,
  generated: 100,
  runs: 10,
  pageText: '',
}));

export function showDataView(view: View): void {
  useDataScreen.setState({ view, panel: null });
}

export function showSheet(sheet: Sheet, sought?: Path): void {
  useDataScreen.setState({ view: 'tables', sheet, sought, panel: null });
}

export function showValue(path: Path): void {
  const sheet = sheetAt(path);
  if (sheet) showSheet(sheet, path);
}
