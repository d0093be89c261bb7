import { isTextShape, type Drawing } from '../../engine/drawing/drawing';
import { groupBy } from '../../engine/lists';
import { isTarget } from '../../engine/siege/landmarks';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Point, Rect } from '../../engine/siege/map/tiles';
import type { Marker, OrderKind } from '../../engine/siege/model/command';
import type { Structure } from '../../engine/siege/model/structure';
import { paintDrawing } from '../drawing/paint';
import { paintShapes } from '../paint';
import { disc, fill, INK, line, solid, stroke } from '../shapes';
import { drawnWords } from './drawn-words';
import { frameOfPlan, frontFrame } from './framing';
import { groupColour, ORDER_LOOKS } from './looks';
import { BADGE, fanOut, headOf, pinPath, poseClearOf, type PinPose } from './pins';
import { paintField, type FieldLook } from './portrait';
import type { PinnedBox } from './screen-boxes';
import { sizeOfRect } from './space';

type Heading = [title: string, subtitle: string];

interface MapMarks {
  alliance: number;
  marks: Marker[];
  drawing: Drawing;
  fallen: Structure[];
}

export const MARKED_MAP_SIZE = { width: 1400, height: 1050 };
const PIN_SCALE = 2;
const NAME_PIXELS = 22;
const STRIP = 128;
const HEADROOM = STRIP + 76;
const FONT = '"Inter Variable", sans-serif';
const PALE = '#e8e4da';

/** Pins keep their size as the map shrinks, so the topmost would slip under the heading. */
function withHeadroom(area: Rect): Rect {
  const { width, height } = sizeOfRect(area);
  const tiles = (Math.max(width, height) * HEADROOM) / MARKED_MAP_SIZE.height;
  return { ...area, top: area.top + Math.ceil(tiles) };
}

/** The map with a pin for each order. A dashed line leads each group from one order to its next. */
export function paintMarkedMap(
  context: CanvasRenderingContext2D,
  look: FieldLook,
  heading: Heading,
  { alliance, marks, drawing, fallen }: MapMarks,
): void {
  const area = frameOfPlan(look.field, drawing, marks) ?? frontFrame(look.field);
  const structures = look.field.structures.map((one) => ({ standing: !fallen.includes(one) }));
  const pixelOf = paintField(context, look, withHeadroom(area), { structures });

  context.setLineDash([12, 9]);
  for (const own of groupBy(marks, ({ group }) => group).values()) {
    const route = line(...own.map(pixelOf).flatMap(({ x, y }) => [x, y]));
    if (own.length > 1) paintShapes(context, [stroke(route, INK, 7), stroke(route, PALE, 3.5)]);
  }
  context.setLineDash([]);
  const names = paintNames(context, look.field, fallen, pixelOf);
  const toPixel = ({ x, y }: Point): Point => pixelOf({ x: x - 0.5, y: y - 0.5 });
  paintDrawing(
    context,
    drawing.filter((shape) => !isTextShape(shape)),
    toPixel,
    PIN_SCALE,
  );
  // A long script sends a group to the same place many times, and one pin says it.
  const alike = groupBy(marks, ({ group, order, x, y }) => [group, order, x, y].join());
  const pins = [...alike.values()].map(([first]) => first!);
  const taken = [...names, ...drawnWords(drawing).map(({ at, box }) => ({ at: toPixel(at), box }))];
  fanOut(pins).forEach((fanned, index) => {
    const [pin, tip] = [pins[index]!, pixelOf(pins[index]!)];
    const fromTip = taken.map(({ at, box }) => ({
      ...box,
      x: box.x + (at.x - tip.x) / PIN_SCALE,
      y: box.y + (at.y - tip.y) / PIN_SCALE,
    }));
    const pose = poseClearOf(fanned, fromTip);
    taken.push({ at: tip, box: headOf(pose) });
    paintPin(context, { ...pin, colour: groupColour(alliance, pin.group) }, tip, pose);
  });
  paintDrawing(context, drawing.filter(isTextShape), toPixel, PIN_SCALE);
  paintHeading(context, heading);
}

/** Gives the room that each takes, at a pixel and in a pin's units. */
function paintNames(
  context: CanvasRenderingContext2D,
  { structures }: Battlefield,
  fallen: Structure[],
  pixelOf: (tile: Point) => Point,
): PinnedBox[] {
  context.save();
  Object.assign(context, {
    font: `650 ${NAME_PIXELS}px ${FONT}`,
    textAlign: 'center',
    textBaseline: 'top',
  });
  Object.assign(context, { fillStyle: PALE, strokeStyle: INK, lineWidth: 6 });
  const boxes = structures.filter(isTarget).map((target) => {
    const { x, area } = target;
    const name = fallen.includes(target) ? `${target.name}, destroyed` : target.name;
    const under = pixelOf({ x, y: area.bottom - 2 });
    context.strokeText(name, under.x, under.y);
    context.fillText(name, under.x, under.y);
    const [width, height] = [context.measureText(name).width / PIN_SCALE, NAME_PIXELS / PIN_SCALE];
    return { at: under, box: { x: -width / 2, y: 0, width, height } };
  });
  context.restore();
  return boxes;
}

function paintPin(
  context: CanvasRenderingContext2D,
  mark: Marker & { colour: string },
  at: Point,
  stance: PinPose,
): void {
  const { lean, rise } = stance;
  const radians = (lean * Math.PI) / 180;
  context.save();
  context.translate(at.x, at.y);
  context.scale(PIN_SCALE, PIN_SCALE);
  context.rotate(radians);
  paintShapes(context, [solid(pinPath(rise), mark.colour, 1.6)]);
  context.translate(0, -rise);
  context.rotate(-radians);
  Object.assign(context, { font: `700 17px ${FONT}`, textAlign: 'center', fillStyle: INK });
  context.fillText(String(mark.group), 0, 6);
  context.translate(BADGE.x, BADGE.y);
  paintGlyph(context, mark.order, BADGE.radius);
  context.restore();
}

function paintGlyph(context: CanvasRenderingContext2D, order: OrderKind, radius: number): void {
  const { d, colour } = ORDER_LOOKS[order];
  context.save();
  context.scale(radius / 24, radius / 24);
  context.translate(-16, -16);
  paintShapes(context, [fill(disc(16, 16, 24), INK), fill(d, colour)]);
  context.restore();
}

/** Cut short with an ellipsis, since the canvas would squeeze its letters to fit. */
function shortened(context: CanvasRenderingContext2D, text: string, width: number): string {
  const letters = Array.from(text);
  let shown = text;
  while (context.measureText(shown).width > width && letters.pop()) shown = `${letters.join('')}…`;
  return shown;
}

function paintHeading(context: CanvasRenderingContext2D, [title, subtitle]: Heading): void {
  const { width } = context.canvas;
  const orders = Object.keys(ORDER_LOOKS) as OrderKind[];
  const legendLeft = width - 170 * orders.length;
  context.save();
  context.fillStyle = '#14181df0';
  context.fillRect(0, 0, width, STRIP);
  Object.assign(context, { font: `650 44px ${FONT}`, textBaseline: 'middle', fillStyle: PALE });
  context.fillText(shortened(context, title, width - 56), 28, 42);
  context.font = `500 28px ${FONT}`;
  context.fillText(shortened(context, subtitle, legendLeft - 70), 28, 96);
  context.translate(legendLeft, 96);
  for (const order of orders) {
    paintGlyph(context, order, 20);
    context.fillText(order, 26, 0);
    context.translate(170, 0);
  }
  context.restore();
}
