import { create } from 'zustand';
import { checkEdit, type Edit } from '../../engine/city/edit';
import type { EditOutcome } from '../../engine/city/outcome';
import type { PlacedBuilding, Plan, Priority } from '../../engine/city/plan';
import { toggleMarks } from '../../engine/city/progress/standing';
import { tileKey, type PlanTile } from '../../engine/city/tiles';
import { attempt, type Attempt } from './attempt';
import { editPlan, plans } from './plans';
import { setStanding } from './progress';
import { escape, intentOf, point, press, type Board, type PlanTool, type Tools } from './tools';

export type PlanTab = 'problems' | 'order' | 'walls' | 'guild';

/** All of the Plan screen that is not the plan. None of it is saved, or undone. */
interface PlanEditor extends Tools {
  /** The last edit that was refused. It lapses when the plan changes. */
  refused?: Attempt;
  /** The pointer has not moved since its last click, so a ghost would only cover the result. */
  hasJustActed?: boolean;
  clipboard?: readonly PlacedBuilding[];
  /** Tiles that a row in a panel points at. */
  lit?: readonly PlanTile[];
  /** How many steps of the build order the map shows, while it is being scrubbed. */
  stepsShown?: number;
  /** The build order's priority for a shared plan, which cannot hold one. */
  sharedPriority?: Priority;
  /** The checklist leaves out the rows that are ticked. */
  hidesDone?: boolean;
  /** Rises each time another plan is opened. */
  visit: number;
  tab: PlanTab;
  sheet: 'left' | 'right' | null;
}

const AT_REST = { drag: undefined, refused: undefined, lit: undefined, stepsShown: undefined };

export const usePlanEditor = create<PlanEditor>(() => ({
  tool: { name: 'select' },
  selection: [],
  visit: 0,
  tab: 'order',
  sheet: null,
}));
const { getState, setState } = usePlanEditor;

plans.state.subscribe((now, before) => {
  const [session, earlier] = [now, before].map(({ sessions, openId = '' }) => sessions.get(openId));
  if (session?.present === earlier?.present) return;
  const present = new Set(session?.present.buildings);
  const isAnother = session?.id !== earlier?.id && session?.identity !== earlier?.identity;
  setState(({ selection, tool, visit }) => ({
    ...AT_REST,
    selection: selection.filter((building) => present.has(building)),
    tool: isAnother ? { name: 'select' } : tool,
    visit: visit + Number(isAnother),
  }));
});

export function chooseTool(tool: PlanTool): void {
  setState({ ...AT_REST, tool, selection: [], hasJustActed: false });
}

export function select(selection: readonly PlacedBuilding[]): void {
  setState({ ...AT_REST, tool: { name: 'select' }, selection, hasJustActed: false });
}

export function showTab(tab: PlanTab): void {
  if (getState().tool.name === 'mark') select([]);
  setState({ tab, lit: undefined, stepsShown: undefined });
}

export function pointAt(board: Board, tile: PlanTile): void {
  const editor = getState();
  if (editor.cursor && tileKey(editor.cursor) === tileKey(tile)) return;
  setState({ ...point(board, editor, tile), hasJustActed: false });
}

export function pressAt(board: Board, tile: PlanTile, adds: boolean): void {
  const { cursor, drag } = press(board, getState(), tile, adds);
  setState({ ...AT_REST, cursor, drag, hasJustActed: false });
}

export function release(board: Board): void {
  const editor = getState();
  const intent = editor.drag && intentOf(board, editor);
  setState({ drag: undefined });
  if (editor.drag?.name === 'moving') select(editor.drag.buildings);
  if (intent?.kind === 'edit') tryEdit(board, intent.edit);
  else if (intent?.kind === 'select') select(intent.buildings);
  else if (intent?.kind === 'erase') remove(intent.buildings);
  else if (intent?.buildings.length) {
    setStanding(toggleMarks(board.rules, board.plan, intent.buildings));
  }
}

export function cancel(): void {
  const editor = getState();
  const isShowing = editor.refused ?? editor.stepsShown !== undefined;
  setState(isShowing ? AT_REST : escape(editor));
}

export function remove(buildings: readonly PlacedBuilding[]): void {
  const gone = new Set(buildings);
  const rest = (plan: Plan): PlacedBuilding[] => plan.buildings.filter((one) => !gone.has(one));
  if (gone.size > 0) editPlan((plan) => ({ buildings: rest(plan) }));
}

export function tryEdit(board: Board, edit: Edit): void {
  const tried = attempt(board, edit);
  if (tried.problems.length > 0) setState({ refused: tried, hasJustActed: true });
  else commit(board, tried);
}

/** Makes the edit or a fix, whatever its problems: they are then listed by the verdict. */
export function commit(
  { rules }: Board,
  { edit, result, placed }: Omit<EditOutcome, 'problems'>,
): void {
  editPlan(() => result);
  const { tool } = getState();
  // The build tool stays active while another of the same can be built.
  const isSpent =
    tool.name === 'build' &&
    (placed.length > 1 || checkEdit(rules, result, edit).some(({ code }) => code === 'too-many'));
  if (edit.kind !== 'build' || isSpent) select(placed);
  else setState({ hasJustActed: true });
}
