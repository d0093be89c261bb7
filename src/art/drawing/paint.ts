import {
  isTextShape,
  type Drawing,
  type DrawingShape,
  type TextShape,
} from '../../engine/drawing/drawing';
import { distance, type Point } from '../../engine/point';
import { paintShapes } from '../paint';
import { disc, fill, INK, line, polygon, rect, shade, solid, stroke } from '../shapes';
import { DRAWING_INKS } from './inks';
import { LABEL_STYLES, labelOf } from './label';
import { ahead, heading, outlineOf } from './outline';

/** A dark edge keeps any colour readable on grass, stone and water. */
const EDGE = '#0f1216b3';
const PEN_WIDTH = 3.5;
const SHORTEST_PIECE = 3;
const ARROW = { width: 6, head: 22 };

type Context = CanvasRenderingContext2D;
type ToPixel = (point: Point) => Point;

function flat(points: Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

/** For the map and for exported pictures. Lines and letters keep their size in pixels, times `scale`. */
export function paintDrawing(context: Context, shapes: Drawing, toPixel: ToPixel, scale = 1): void {
  const scaled: ToPixel = (point) => {
    const { x, y } = toPixel(point);
    return { x: x / scale, y: y / scale };
  };
  context.save();
  context.scale(scale, scale);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textBaseline: 'middle' });
  // Words go on top, so that no line crosses them out.
  for (const shape of shapes.toSorted((a, b) => Number(isTextShape(a)) - Number(isTextShape(b)))) {
    paintShape(context, shape, thinned(outlineOf(shape).line.map(scaled), shape));
  }
  context.restore();
}

/** Seen from afar, a curve has many points to a pixel. */
function thinned(points: Point[], { kind }: DrawingShape): Point[] {
  if (kind !== 'pen') return points;
  let last = points[0]!;
  return points.filter((point, at) => {
    const isKept = at === 0 || at === points.length - 1 || distance(last, point) >= SHORTEST_PIECE;
    if (isKept) last = point;
    return isKept;
  });
}

function paintShape(context: Context, shape: DrawingShape, points: Point[]): void {
  const ink = DRAWING_INKS[shape.colour];
  switch (shape.kind) {
    case 'pen': {
      // A line to its own first point shows a single dot too.
      const d = line(...flat([points[0]!, ...points]));
      return paintShapes(context, [stroke(d, EDGE, PEN_WIDTH + 3), stroke(d, ink, PEN_WIDTH)]);
    }
    case 'arrow':
      return paintArrow(context, points, ink);
    case 'zone': {
      const [a, , b] = points as [Point, Point, Point];
      context.beginPath();
      context.roundRect(a.x, a.y, b.x - a.x, b.y - a.y, 10);
      Object.assign(context, { fillStyle: `${ink}33`, strokeStyle: EDGE, lineWidth: 5 }).fill();
      context.stroke();
      return Object.assign(context, { strokeStyle: ink, lineWidth: 2.5 }).stroke();
    }
    case 'text':
    case 'note':
      return paintLabel(context, shape, points[0]!, ink);
  }
}

function paintArrow(context: Context, points: Point[], ink: string): void {
  const tip = points.at(-1)!;
  const length = Math.min(
    ARROW.head,
    Math.max(...points.map((point) => distance(point, tip))) * 0.6,
  );
  const last = Math.max(
    points.findLastIndex((point) => distance(point, tip) > length),
    0,
  );
  const way = heading(points[last]!, tip);
  const [base, neck] = [ahead(tip, way, -length), ahead(tip, way, -length * 0.75)];
  const barb = (side: number): Point => ahead(base, { x: -way.y, y: way.x }, side * length * 0.52);
  const shaft = line(...flat([...points.slice(0, last + 1), neck]));
  const head = polygon(...flat([tip, barb(1), neck, barb(-1)]));
  paintShapes(context, [
    stroke(shaft, EDGE, ARROW.width + 3.5),
    stroke(head, EDGE, 5.5),
    stroke(shaft, ink, ARROW.width),
    { ...stroke(head, ink, 2), fill: ink },
  ]);
}

function paintLabel(context: Context, shape: TextShape, { x, y }: Point, ink: string): void {
  const { font, line: lineHeight, padding } = LABEL_STYLES[shape.kind];
  const {
    lines,
    box: [left, top, width, height],
  } = labelOf(shape);
  const isNote = shape.kind === 'note';
  if (isNote) {
    const stem = line(x, y, x, y + top + height);
    paintShapes(context, [
      stroke(stem, EDGE, 5),
      stroke(stem, ink, 2),
      solid(disc(x, y, 5), ink, 1.5),
      fill(disc(x, y, 1.5), INK),
    ]);
    context.beginPath();
    context.roundRect(x + left, y + top, width, height, 6);
    Object.assign(context, { strokeStyle: EDGE, lineWidth: 3 }).stroke();
    Object.assign(context, { fillStyle: shade(ink, 0.55) }).fill();
  }
  Object.assign(context, {
    font,
    textAlign: isNote ? 'left' : 'center',
    fillStyle: isNote ? INK : ink,
  });
  Object.assign(context, { strokeStyle: INK, lineWidth: 4.5 });
  lines.forEach((text, row) => {
    const at = [
      isNote ? x + left + padding : x,
      y + top + padding + (row + 0.55) * lineHeight,
    ] as const;
    if (!isNote) context.strokeText(text, ...at);
    context.fillText(text, ...at);
  });
}

/** A grip on each handle, or for a shape without any a dashed box. */
export function paintSelection(
  context: Context,
  shape: DrawingShape,
  handles: Point[],
  toPixel: ToPixel,
): void {
  if (handles.length > 0) {
    return paintShapes(
      context,
      handles.map(toPixel).map(({ x, y }) => solid(disc(x, y, 5.5), '#ffffff', 2)),
    );
  }
  const { low, high } = outlineOf(shape);
  const [a, b] = [toPixel(low), toPixel(high)];
  const [left, top, width, height] = isTextShape(shape)
    ? labelOf(shape).box
    : [0, 0, b.x - a.x, Math.abs(b.y - a.y)];
  const box = rect(a.x + left - 7, Math.min(a.y, b.y) + top - 7, width + 14, height + 14);
  paintShapes(context, [stroke(box, EDGE, 3)]);
  context.setLineDash([5, 4]);
  paintShapes(context, [stroke(box, '#ffffff', 1.25)]);
  context.setLineDash([]);
}
