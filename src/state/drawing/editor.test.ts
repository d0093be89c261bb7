import { beforeEach, expect, test } from 'vitest';
import { shapeAt } from '../../art/drawing/hit';
import { cancelDrag, cursorAt, follow } from '../map/pointer';
import { useToasts } from '../toasts';
import {
  chooseColour,
  drawingTool,
  enterText,
  openDrawingTools,
  selectNextShape,
  useDrawingEditor,
} from './editor';

/** Each entry is one undo. */
let history;
const shapes = () => history.at(-1);
const slot = () => ({ shapes: shapes(), onChange: (next) => history.push(next) });
const tool = () => drawingTool(slot(), (cursor, inside) => shapeAt(shapes(), cursor, 1, inside));
const spelled = () => shapes().map(({ kind, points }) => `${kind} ${points.join(' ')}`);

/** Drags through points such as "0,0 5,1", at eight pixels to a tile. */
function drag(name, path, { shift, beforeRelease } = {}) {
  if (name) openDrawingTools(name);
  const cursors = path.split(' ').map((point) => {
    const [x, y] = point.split(',').map(Number);
    return { ...cursorAt({ x, y }, 8), shift };
  });
  cursors.forEach((cursor, index) => follow(tool(), index ? 'move' : 'down', cursor));
  beforeRelease?.();
  follow(tool(), 'up', cursors.at(-1));
}

beforeEach(() => {
  history = [[]];
  useDrawingEditor.setState(useDrawingEditor.getInitialState(), true);
});

test('a shaky arrow is straight, a bent one keeps its bend, and Shift straightens any', () => {
  drag('arrow', '0,0 10,1 20,-1 30,0.2');
  drag('arrow', '0,0 10,0 20,0 20,10 20,20');
  drag('arrow', '0,0 20,0 20,20', { shift: true });
  expect(spelled()).toEqual(['arrow 0,0 30,0', 'arrow 0,0 20,0 20,20', 'arrow 0,0 20,20']);
  expect(history).toHaveLength(4);
});

test('a stroke keeps only the points that shape it, and at most 500', () => {
  drag('pen', '0,0 1,0 2,0 3.1,0 3.1,1 3.1,2.3');
  expect(spelled()).toEqual(['pen 0,0 3,0 3,2.25']);
  drag(
    'pen',
    Array.from({ length: 900 }, (_, at) => `${at},${(at % 2) * (1 + (at % 9))}`).join(' '),
  );
  expect(shapes()[1].points.length).toBeLessThanOrEqual(500);
});

test('a click, a miss or a cancelled drag makes no undo', () => {
  drag('arrow', '3,3');
  drag('zone', '3,3 3.1,3');
  drag('erase', '3,3 9,9');
  drag('move', '3,3 9,9');
  drag('pen', '3,3 9,9', { beforeRelease: cancelDrag });
  expect(history).toHaveLength(1);
});

test('a shape is moved whole, or by a handle once it is selected', () => {
  drag('zone', '0,0 10,10');
  drag('move', '5,5 6,6 7,8');
  expect(spelled()).toEqual(['zone 2,3 12,13']);
  drag(undefined, '12,13 20,13');
  expect(spelled()).toEqual(['zone 2,3 20,13']);
  expect(history).toHaveLength(4);
});

test('one quick sweep erases all that it crosses, and not the zone round them', () => {
  drag('zone', '-10,-10 30,30');
  for (const x of [0, 10, 20]) drag('arrow', `${x},0 ${x},20`);
  drag('erase', '-4,10 14,10');
  expect(spelled()).toEqual(['zone -10,-10 30,30', 'arrow 20,0 20,20']);
  expect(history).toHaveLength(6);
  drag('erase', '5,5');
  expect(spelled()).toEqual(['arrow 20,0 20,20']);
});

test('keys select, nudge and recolour a shape', () => {
  drag('arrow', '0,0 9,0');
  selectNextShape(slot());
  tool().nudge({ x: 0, y: 1 });
  chooseColour(slot(), 'red');
  expect(shapes()).toEqual([
    {
      kind: 'arrow',
      colour: 'red',
      points: [
        [0, 1],
        [9, 1],
      ],
    },
  ]);
});

test('a full drawing refuses a note, which stays open', () => {
  for (let x = 0; x < 200; x++) drag('pen', `${x},0`);
  drag('note', '4,40');
  enterText(slot(), useDrawingEditor.getState().typing, 'One more');
  expect(shapes()).toHaveLength(200);
  expect(useToasts.getState().at(-1).message).toBe('A drawing can hold at most 200 shapes.');
  expect(useDrawingEditor.getState().typing).toBeDefined();
});

test('a note comes with its text, as one undo, and goes without it', () => {
  drag('note', '4,4');
  const { typing } = useDrawingEditor.getState();
  enterText(slot(), typing, '  ');
  expect(history).toHaveLength(1);
  enterText(slot(), typing, ' <b>Hold</b> ');
  expect(history).toEqual([[], [{ ...typing, text: '<b>Hold</b>' }]]);
  enterText(slot(), shapes()[0], '');
  expect(shapes()).toEqual([]);
});
