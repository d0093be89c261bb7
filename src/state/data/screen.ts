import { create } from 'zustand';
import type { ImportedPage } from '../../engine/drafts/rules-page/import';
import { BUILDINGS } from '../../engine/drafts/sheets/building';
import { sheetAt, type Sheet } from '../../engine/drafts/sheets/sheet';
import type { Path } from '../../engine/drafts/values';

export type View = 'tables' | 'impact' | 'sweep' | 'import' | 'reference';

/** What the designer is looking at. None of it is part of a draft. */
interface DataScreenState {
  view: View;
  sheet: Sheet;
  buildingsAs: 'pictures' | 'table';
  /** The row of the building whose picture is shown. */
  building: number;
  /** The id of a draft of one's own that is being read as a review. */
  reviewed?: string;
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
  sheet: BUILDINGS,
  buildingsAs: 'pictures',
  building: 0,
  panel: null,
  generated: 100,
  runs: 10,
  pageText: '',
}));

export function showDataView(view: View): void {
  useDataScreen.setState({ view, panel: null });
}

export function showSheet(sheet: Sheet, sought?: Path): void {
  useDataScreen.setState({ view: 'tables', sheet, sought, panel: null, reviewed: undefined });
  const [file, building] = sought ?? [];
  if (file === BUILDINGS.file && typeof building === 'number') useDataScreen.setState({ building });
}

export function showValue(path: Path): void {
  const isPictured =
    path[0] === BUILDINGS.file && useDataScreen.getState().buildingsAs === 'pictures';
  const sheet = isPictured ? BUILDINGS : sheetAt(path);
  if (sheet) showSheet(sheet, path);
}
