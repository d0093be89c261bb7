import { create } from 'zustand';
import type { Measure } from '../../engine/drafts/sweep/measures';
import { SWEEP_RUNS } from '../../engine/drafts/sweep/sweep-knob';
import type { Path } from '../../engine/drafts/values';
import { sheetAt, type Sheet } from '../../engine/drafts/sheets/sheet';

/** What the designer is about to ask. It outlasts a visit to another view. */
interface SweepForm {
  kind: Measure['kind'];
  /** These two default to the highest rank and the first scenario. */
  rank?: number;
  scenarioId?: string;
  runs: number;
  sheet: Sheet;
  /** Of the sheet's grid. Without one, the column of the first cell. */
  column?: number;
  paths: Path[];
  /** Without them, the range is from a half to twice the present value. */
  from?: number;
  to?: number;
  target?: number;
  /** The file whose figures are ranked, or all. */
  among?: string;
}

const FIRST_CELL = ['city-ranks.json', 4, 'gold'];

export const useSweepForm = create<SweepForm>(() => ({
  kind: 'gold-to-rank',
  runs: SWEEP_RUNS.usual,
  sheet: sheetAt(FIRST_CELL)!,
  paths: [FIRST_CELL],
}));

export function chooseCells(paths: Path[], sheet = sheetAt(paths[0]!)!, column?: number): void {
  useSweepForm.setState({ sheet, column, paths, from: undefined, to: undefined });
}
