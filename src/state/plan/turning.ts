import { footprints } from '../../engine/city/buildings';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import { startOf } from '../../engine/city/progress/standing';
import { CORNERSTONE, overlaps, planBoundsOf } from '../../engine/city/tiles';
import { turnedCity, turnedInPlace, type Turn } from '../../engine/city/turn';
import { verdictOf } from '../../engine/city/verdict';
import type { CityRules } from '../../engine/data/city-schema';
import { isSame } from '../../engine/same';
import { countOf, formatNumber } from '../../engine/words';
import { select, tryEdit, usePlanEditor } from './editor';
import { editPlan, offerUndo } from './plans';
import { hold } from './selection';
import { indexesOf, type Board } from './tools';

const DONE_WORDS: Record<Turn, string> = {
  clockwise: 'turned right',
  anticlockwise: 'turned left',
  'left-right': 'mirrored left to right',
  'top-bottom': 'mirrored top to bottom',
};

/** Turns what is in hand, else the selection, else the whole city. */
export function turn(board: Board, how: Turn): void {
  const { tool, selection } = usePlanEditor.getState();
  if (tool.name === 'build') hold(board.rules, turnedInPlace(board.rules, tool.held, how));
  else if (selection.length === 0 || isWholeCity(board, selection)) turnCity(board, how);
  else turnSelection(board, how);
}

/** All the buildings round the Cornerstone can turn only about it, since it cannot move. */
function isWholeCity({ rules, plan }: Board, selection: readonly PlacedBuilding[]): boolean {
  const bounds = planBoundsOf(footprints(rules, selection));
  return selection.length === plan.buildings.length && overlaps(bounds, CORNERSTONE);
}

/** A refused turn stays as a ghost and the next goes on from there, so a half turn needs no room for a quarter. */
function turnSelection(board: Board, how: Turn): void {
  const { rules, plan } = board;
  const { selection, refused } = usePlanEditor.getState();
  const indexes = indexesOf(plan, selection);
  const placed = indexes.map((index) => plan.buildings[index]!);
  const to = turnedInPlace(rules, refused?.edit.kind === 'turn' ? refused.edit.to : placed, how);
  if (isSame(to, placed)) usePlanEditor.setState({ refused: undefined });
  else tryEdit(board, { kind: 'turn', indexes, to });
}

function turnCity({ rules, plan }: Board, how: Turn): void {
  const wasSelected = usePlanEditor.getState().selection.length > 0;
  const turned = turnedCity(rules, plan, how);
  editPlan(() => turned);
  if (wasSelected) select(turned.buildings);
  offerUndo([`The city is ${DONE_WORDS[how]}.`, ...sideEffects(rules, plan, turned)].join(' '));
}

/** A Hall grows towards +x and +z however the city lies, so a turn can change the cost. */
function sideEffects(rules: CityRules, plan: Plan, turned: Plan): string[] {
  const [before, after] = [verdictOf(rules, plan), verdictOf(rules, turned)];
  return [
    after.gold !== before.gold && `It now costs ${formatNumber(after.gold)} gold.`,
    after.problems.length > before.problems.length &&
      `It now has ${countOf(after.problems.length, 'problem')}.`,
    Boolean(startOf(rules, plan)?.buildings.length) &&
      'What you have built cannot turn, so the build order builds it again.',
  ].filter((sentence) => sentence !== false);
}
