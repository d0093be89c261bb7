import { create } from 'zustand';
import { checkEdit, type Edit } from '../../engine/city/edit';
import type { EditOutcome } from '../../engine/city/outcome';
import type { PlacedBuilding, Plan, Priority } from '../../engine/city/plan';
import { toggleMarks } from '../../engine/city/progress/standing';
import type { PlanTile } from '../../engine/city/tiles';
import { closeDrawingTools, useDrawingEditor } from '../drawing/editor';
import { cancelDrag, usePointer, type MapTool } from '../map/pointer';
import { attempt, type Attempt } from './attempt';
import { editPlan, plans } from './plans';
import { setStanding } from './progress';
import {
  buildingAt,
  indexesOf,
  intentOf,
  tileUnder,
  type Intent,
  type Board,
  type PlanTool,
  type Tools,
} from './tools';

export type PlanTab = 'problems' | 'order' | 'walls' | 'defence' | 'guild';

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
  showsCityToday?: boolean;
  dialog?: 'design' | 'start';
  /** Rises each time another plan is opened, so that the camera fits it. */
  visit: number;
  tab: PlanTab;
  sheet: 'left' | 'right' | null;
}

const AT_REST = { refused: undefined, lit: undefined, stepsShown: undefined };

export const usePlanEditor = create<PlanEditor>(() => ({
  tool: { name: 'select' },
  selection: [],
  visit: 0,
  tab: 'problems',
  sheet: null,
}));
const { getState, setState } = usePlanEditor;

plans.state.subscribe((now, before) => {
  const [session, earlier] = [now, before].map(({ sessions, openId = '' }) => sessions.get(openId));
  if (session?.present === earlier?.present) return;
  cancelDrag();
  const present = new Set(session?.present.buildings);
  const isAnother = session?.id !== earlier?.id && session?.identity !== earlier?.identity;
  // A visit to a plan with ticks, gold or builders is most likely for its checklist.
  if (!earlier && session?.present.progress) setState({ tab: 'order' });
  setState(({ selection, tool, visit, dialog }) => ({
    dialog: isAnother ? undefined : dialog,
    ...AT_REST,
    selection: selection.filter((building) => present.has(building)),
    tool: isAnother ? { name: 'select' } : tool,
    visit: visit + Number(isAnother),
  }));
});

usePointer.subscribe(() => getState().hasJustActed && setState({ hasJustActed: false }));

useDrawingEditor.subscribe(({ isOpen }, before) => {
  if (isOpen && !before.isOpen) setState({ ...AT_REST, tool: { name: 'select' }, selection: [] });
});

export function chooseTool(tool: PlanTool, selection: Tools['selection'] = []): void {
  cancelDrag();
  closeDrawingTools();
  setState({ ...AT_REST, tool, selection, hasJustActed: false });
}

export function select(selection: readonly PlacedBuilding[]): void {
  chooseTool({ name: 'select' }, selection);
}

export function showTab(tab: PlanTab): void {
  if (getState().tool.name === 'mark') select([]);
  setState({ tab, lit: undefined, stepsShown: undefined });
}

/** The active tool. On a plan that is read-only, dragging moves the camera. */
export function planTool(board: Board, readOnly = false): MapTool {
  return {
    press(cursor) {
      setState(AT_REST);
      if (readOnly) return 'pan';
      const { name } = getState().tool;
      const isBox = name === 'select' && !buildingAt(board, tileUnder(cursor));
      return name === 'wall' || isBox ? 'span' : 'click';
    },
    release(pointer) {
      const intent = intentOf(board, getState(), pointer);
      if (intent) carryOut(board, intent);
    },
    escape() {
      const { refused, stepsShown } = getState();
      if (refused || stepsShown !== undefined) setState(AT_REST);
      else select([]);
    },
    nudge: ({ x, y }) => !readOnly && nudge(board, x, y),
  };
}

function carryOut(board: Board, intent: Intent): void {
  const { rules, plan } = board;
  switch (intent.kind) {
    case 'edit':
      if (intent.edit.kind === 'move') select(intent.edit.indexes.map((at) => plan.buildings[at]!));
      return tryEdit(board, intent.edit);
    case 'select':
      return select(intent.buildings);
    case 'erase':
      return remove(intent.buildings);
    case 'mark':
      if (intent.buildings.length > 0) setStanding(toggleMarks(rules, plan, intent.buildings));
  }
}

/** A refused nudge stays as a ghost and the next goes on from there, so keys can jump an obstacle. */
function nudge(board: Board, dx: number, dz: number): boolean {
  const { selection, refused } = getState();
  if (selection.length === 0) return false;
  const from = refused?.edit.kind === 'move' ? refused.edit : { dx: 0, dz: 0 };
  const move = { dx: from.dx + dx, dz: from.dz + dz };
  if (move.dx === 0 && move.dz === 0) setState({ refused: undefined });
  else tryEdit(board, { kind: 'move', indexes: indexesOf(board.plan, selection), ...move });
  return true;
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
