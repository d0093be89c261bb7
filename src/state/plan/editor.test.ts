import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { cityRules as rules } from '../../../test/data';
import { findType } from '../../engine/city/buildings';
import { verdictOf } from '../../engine/city/verdict';
import { cancelDrag, cursorAt, follow } from '../map/pointer';
import { chooseTool, commit, planTool, select, usePlanEditor } from './editor';
import { plans } from './plans';
import { chooseType, clipText, hold, readClip } from './selection';
import { turn } from './turning';

vi.mock('../city-rules', () => ({ fetchCityRules: async () => rules }));

const HALL = { type: 'guild-hall', x: -7, z: -3, rank: 2 };
const plan = () => plans.session.present;
const board = () => ({ rules, plan: plan() });
const editor = usePlanEditor.getState;
const choose = (type) => chooseType(board(), findType(rules, type));
const spell = (buildings) =>
  buildings.filter((one) => one !== HALL).map(({ type, x, z }) => `${type} ${x} ${z}`);
const town = () => spell(plan().buildings);

/** Opens a rank 3 city with a Hall and buildings such as "lamp 3 4". */
async function open(...spelled) {
  const buildings = spelled
    .map((one) => one.split(' '))
    .map(([type, x, z]) => ({ type, x: Number(x), z: Number(z) }));
  const blank = await plans.config.blank();
  await plans.open(plans.add({ ...blank, cityRank: 3, buildings: [HALL, ...buildings] }));
  select([]);
}

function gesture(phase, [x, y], shift = false) {
  const [tool, cursor] = [planTool(board()), { ...cursorAt({ x, y }, 20), shift }];
  follow(tool, phase, cursor);
  if (phase === 'down') tool.press(cursor);
}

function drag(from, to = from, adds = false) {
  gesture('down', from, adds);
  gesture('move', to);
  gesture('up', to);
}

test('a building is held by its middle, and stays in hand until no more may be built', async () => {
  await open();
  choose('well');
  drag([3, 3]);
  expect(editor().tool.name).toBe('build');
  drag([6, 3]);
  expect(editor().tool.name).toBe('select');
  choose('forge');
  drag([4, -4]);
  expect(town()).toEqual(['well 3 3', 'well 6 3', 'forge 3 -5']);
});

test('a new Hall has the rank that the city needs', async () => {
  for (const cityRank of [1, 2, 3, 4, 5]) {
    await plans.open(plans.add({ ...(await plans.config.blank()), cityRank }));
    choose('guild-hall');
    drag([-5, 0]);
    expect(plan().buildings.map(({ rank = 1 }) => rank)).toEqual([Math.max(1, cityRank - 1)]);
    expect(verdictOf(rules, plan()).problems).toEqual([]);
  }
});

test('the plan that takes the place of a deleted one starts with empty hands', async () => {
  await open();
  const { visit } = editor();
  chooseTool({ name: 'erase' });
  await plans.remove(plans.session.id);
  expect(editor()).toMatchObject({ tool: { name: 'select' }, visit: visit + 1 });
});

test('a wall runs through other walls, and is one undo', async () => {
  await open('wall 3 5');
  choose('wall');
  drag([2, 5], [5, 5]);
  expect(town()).toEqual(['wall 3 5', 'wall 2 5', 'wall 4 5', 'wall 5 5']);
  plans.undo();
  expect(town()).toEqual(['wall 3 5']);
});

test('a gate takes the place of the walls under it', async () => {
  await open('wall 2 5', 'wall 3 5', 'wall 4 5', 'wall 5 5');
  choose('gate-x');
  drag([3, 5]);
  expect(town()).toEqual(['wall 5 5', 'gate-x 2 5']);
});

test.each([
  ['placing', () => choose('lamp')],
  ['drawing', () => choose('wall')],
  ['sweeping', () => chooseTool({ name: 'erase' })],
  ['moving', () => {}],
])('Escape while %s leaves no trace', async (_, takeUp) => {
  await open('lamp 3 3');
  const before = plan();
  takeUp();
  gesture('down', [3, 3]);
  gesture('move', [6, 3]);
  cancelDrag();
  gesture('up', [6, 3]);
  expect(plan()).toBe(before);
  expect(editor()).toMatchObject({ selection: [], refused: undefined });
});

test('a box selects, Shift adds and takes away, and a drag moves them all', async () => {
  await open('lamp 3 3', 'lamp 4 4', 'crates 8 1');
  drag([2, 2], [5, 5]);
  drag([8, 1], [8, 1], true);
  drag([4, 4], [4, 4], true);
  drag([3, 3], [3, 5]);
  expect(town()).toEqual(['lamp 3 5', 'lamp 4 4', 'crates 8 3']);
  expect(spell(editor().selection)).toEqual(['lamp 3 5', 'crates 8 3']);
  plans.undo();
  expect(editor().selection).toEqual([]);
});

test('a quick sweep erases all that it passed over', async () => {
  await open('lamp 3 3', 'lamp 5 3', 'lamp 5 4');
  chooseTool({ name: 'erase' });
  drag([1, 3], [8, 3]);
  expect(town()).toEqual(['lamp 5 4']);
});

test('nudging carries on over an obstacle', async () => {
  await open('lamp 3 3', 'crates 4 3');
  drag([3, 3]);
  planTool(board()).nudge({ x: 1, y: 0 });
  expect(editor().refused.problems[0].code).toBe('overlap');
  planTool(board()).nudge({ x: 1, y: 0 });
  expect(town()).toEqual(['lamp 5 3', 'crates 4 3']);
});

test('a refusal changes nothing; its fix or "Place anyway" is one undo', async () => {
  await open();
  const before = plan();
  const refuse = () => {
    choose('lamp');
    drag([13, 0]);
    expect(plan()).toBe(before);
    return editor().refused;
  };
  const [spot, rank] = refuse().fixes;
  commit(board(), spot);
  expect(town()).toEqual(['lamp 12 0']);
  plans.undo();
  commit(board(), rank);
  expect(plan()).toMatchObject({ cityRank: 4, buildings: [{ ...HALL, rank: 3 }, { x: 13 }] });
  plans.undo();
  commit(board(), refuse());
  expect(verdictOf(rules, plan()).problems.map(({ code }) => code)).toEqual(['outside-radius']);
});

test('a copied group keeps its shape in another plan', async () => {
  await open('lamp 3 3', 'crates 5 3');
  drag([2, 2], [6, 4]);
  const text = clipText(editor().selection);
  await open();
  hold(rules, readClip(text));
  drag([4, -6]);
  expect(town()).toEqual(['lamp 3 -6', 'crates 5 -6']);
  expect(() => readClip(clipText([]))).toThrow('buildings: cannot be empty');
});

test('a selection turns as one undo, and stays selected', async () => {
  await open('gate-x 2 5', 'wall 5 5');
  drag([1, 4], [6, 6]);
  turn(board(), 'clockwise');
  expect(town()).toEqual(['gate-z 3 4', 'wall 3 7']);
  expect(spell(editor().selection)).toEqual(town());
  plans.undo();
  expect(town()).toEqual(['gate-x 2 5', 'wall 5 5']);
});

test('a half turn needs no room for the quarter turn on its way', async () => {
  await open('lamp 2 5', 'crates 4 5', 'well 3 6');
  drag([1, 5], [5, 5]);
  turn(board(), 'clockwise');
  expect(editor().refused.problems).toMatchObject([{ code: 'overlap' }]);
  turn(board(), 'clockwise');
  expect(town()).toEqual(['lamp 4 5', 'crates 2 5', 'well 3 6']);
});

test('with nothing selected or with all, the city turns about the Cornerstone', async () => {
  await open('lamp 3 4');
  turn(board(), 'left-right');
  expect(spell(plan().buildings)).toEqual(['guild-hall 3 -3', 'lamp -3 4']);
  select(plan().buildings);
  turn(board(), 'top-bottom');
  expect(spell(editor().selection)).toEqual(['guild-hall 3 -1', 'lamp -3 -4']);
  expect(plans.session.past).toHaveLength(2);
});

test('marking toggles what stands', async () => {
  await open('lamp 3 3', 'lamp 5 3');
  chooseTool({ name: 'mark' });
  drag([3, 3], [5, 3]);
  drag([3, 3]);
  expect(spell(plan().progress.standing.buildings)).toEqual(['lamp 5 3']);
});

test('a marked building that is erased still stands, until it is marked again', async () => {
  await open('lamp 3 3');
  const standingAfter = (name) => {
    chooseTool({ name });
    drag([3, 3]);
    return spell(plan().progress.standing.buildings);
  };
  expect(['mark', 'erase', 'mark'].map(standingAfter)).toEqual([['lamp 3 3'], ['lamp 3 3'], []]);
  expect(town()).toEqual([]);
});
