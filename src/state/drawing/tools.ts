import {
  isTextShape,
  movedBy,
  pointsOf,
  type Drawing,
  type DrawingColour,
  type DrawingShape,
  type TextShape,
} from '../../engine/drawing/drawing';
import { simplified, snapped, withoutRepeats } from '../../engine/drawing/strokes';
import { distance, type Point } from '../../engine/point';
import type { Cursor } from '../map/pointer';

export type DrawingTool = DrawingShape['kind'] | 'move' | 'erase';

/** In CSS pixels: how far a stroke may stray from the pointer's path, and the step of its grid. */
const PEN = { tolerance: 1.5, grid: 3 };
const FIGURE = { tolerance: 7, grid: 8 };
/** An arrow that bends by less than this share of its length was meant to be straight. */
const STRAIGHT_SHARE = 0.06;
const HANDLE_PIXELS = 14;
const SWEEP_PIXELS = 6;

export interface DrawingBoard {
  shapes: Drawing;
  colour: DrawingColour;
  selected?: DrawingShape;
  /** The topmost shape there. A zone is hit on its edge, and with `inside` anywhere in it. */
  shapeAt: (cursor: Cursor, inside: boolean) => DrawingShape | undefined;
}

/** What releasing would do. The layer shows it, and the release does it. */
export interface DrawingIntent {
  shapes: Drawing;
  selected?: DrawingShape;
  /** A shape whose text is to be typed: one of `shapes`, or a new one. */
  typing?: TextShape;
}

/** The points of a selected shape that can be dragged on their own. */
export function handlesOf(shape: DrawingShape | undefined): Point[] {
  return shape?.kind === 'arrow' || shape?.kind === 'zone' ? pointsOf(shape) : [];
}

function handleAt({ selected }: DrawingBoard, { exact, tileSize }: Cursor): number {
  return handlesOf(selected).findIndex((at) => distance(at, exact) * tileSize <= HANDLE_PIXELS);
}

/** The shape that a press of the Move tool takes hold of. */
export function grabbedShape(board: DrawingBoard, cursor: Cursor): DrawingShape | undefined {
  return handleAt(board, cursor) >= 0 ? board.selected : board.shapeAt(cursor, true);
}

export function replaced(
  shapes: Drawing,
  old: DrawingShape,
  selected: DrawingShape,
): DrawingIntent {
  return { shapes: shapes.map((shape) => (shape === old ? selected : shape)), selected };
}

export function drawingIntentOf(
  board: DrawingBoard,
  tool: DrawingTool,
  drag: readonly Cursor[],
): DrawingIntent {
  const { shapes, colour } = board;
  const { exact, tileSize } = drag.at(-1)!;
  switch (tool) {
    case 'pen':
    case 'arrow':
    case 'zone': {
      const points = withoutRepeats(
        pathOf(tool, drag).map((point) =>
          snapped(point, (tool === 'pen' ? PEN : FIGURE).grid / tileSize),
        ),
      );
      const isDrawn = tool === 'pen' || points.length > 1;
      return { shapes: isDrawn ? [...shapes, { kind: tool, colour, points }] : shapes };
    }
    case 'text':
    case 'note': {
      const hit = board.shapeAt(drag[0]!, false);
      if (hit && isTextShape(hit)) return { shapes, typing: hit };
      const points = [snapped(exact, FIGURE.grid / tileSize)];
      return { shapes, typing: { kind: tool, colour, points, text: '' } };
    }
    case 'erase': {
      // A sweep inside a zone is meant for what is drawn there, and a click for the zone.
      const gone = new Set(swept(drag).map((cursor) => board.shapeAt(cursor, drag.length === 1)));
      return {
        shapes: shapes.some((shape) => gone.has(shape))
          ? shapes.filter((shape) => !gone.has(shape))
          : shapes,
      };
    }
    case 'move':
      return moveIntent(board, drag[0]!, drag.at(-1)!);
  }
}

function pathOf(kind: 'pen' | 'arrow' | 'zone', drag: readonly Cursor[]): Point[] {
  const path = drag.map(({ exact }) => exact);
  const [from, to] = [drag[0]!, drag.at(-1)!];
  if (kind === 'zone' || from.shift || to.shift) return [from.exact, to.exact];
  if (kind === 'pen') return simplified(path, PEN.tolerance / to.tileSize);
  const wobble = STRAIGHT_SHARE * distance(from.exact, to.exact);
  return simplified(path, Math.max(FIGURE.tolerance / to.tileSize, wobble));
}

/** A fast pointer skips over shapes between two events, so the gaps are filled. */
function swept(drag: readonly Cursor[]): Cursor[] {
  return drag.flatMap((to, index) => {
    const [a, b] = [(drag[index - 1] ?? to).exact, to.exact];
    const length = Math.ceil((distance(a, b) * to.tileSize) / SWEEP_PIXELS) || 1;
    return Array.from({ length }, (_, step) => {
      const back = step / length;
      return { ...to, exact: { x: b.x + (a.x - b.x) * back, y: b.y + (a.y - b.y) * back } };
    });
  });
}

function moveIntent(board: DrawingBoard, from: Cursor, to: Cursor): DrawingIntent {
  const { shapes, selected } = board;
  const shape = grabbedShape(board, from);
  if (!shape) return { shapes };
  const travel = { x: to.exact.x - from.exact.x, y: to.exact.y - from.exact.y };
  const [x, y] = snapped(travel, FIGURE.grid / to.tileSize);
  if (x === 0 && y === 0) {
    return {
      shapes,
      selected: shape,
      typing: shape === selected && isTextShape(shape) ? shape : undefined,
    };
  }
  const moved = movedBy(shape, { x, y });
  const handle = handleAt(board, from);
  if (handle < 0) return replaced(shapes, shape, moved);
  return replaced(shapes, shape, {
    ...shape,
    points: shape.points.with(handle, moved.points[handle]!),
  });
}
