import { totalPriceOf } from '../../engine/city/buildings';
import { entranceInWords, findPlot, radiusAt } from '../../engine/city/land';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import { formatTile } from '../../engine/city/tiles';
import { verdictOf } from '../../engine/city/verdict';
import type { CityRules } from '../../engine/data/city-schema';
import { isTextShape } from '../../engine/drawing/drawing';
import { clamp } from '../../engine/numbers';
import { countOf, formatNumber } from '../../engine/words';
import { buildingPieces, crestColour } from '../city';
import { paintDrawing } from '../drawing/paint';
import { paintPieces } from '../paint';
import { GOLD } from '../parts';
import { rect, UNIT } from '../shapes';
import { GOLD_PARTS } from './gold-parts';
import { MARK } from './marks';
import { paintCity } from './portrait';
import { wrapText } from '../wrap-text';

export const POSTER = { width: 2000, height: 1320 };
export const POSTER_FONTS = {
  display: '600 56px "Fraunces Variable"',
  text: '500 24px "Inter Variable"',
};
const [LEFT, RIGHT] = [POSTER.height + 48, POSTER.width - 48];
const [TEXT, MUTED] = ['#e8e4da', '#9ba4ae'];
const LONG_NAME = { font: POSTER_FONTS.display.replace('56px', '36px'), line: 44 };
const DRAWING_SCALE = 1.7;
/** A label reaches past its point, so the picture goes this many times as far. */
const LABEL_ROOM = 1.25;
/** In radii of the city. */
const FARTHEST_DRAWING = 4;
const LEGEND = { top: 530, bottom: 1230, row: 52 };

/** The city beside its name, its cost and a legend: a picture to post. */
export function paintPoster(context: CanvasRenderingContext2D, rules: CityRules, plan: Plan): void {
  const { gold, breakdown, legal, problems } = verdictOf(rules, plan);
  const plot = findPlot(rules, plan.plot);
  const write = (
    text: string,
    x: number,
    y: number,
    colour: string,
    font = POSTER_FONTS.text,
  ): void => {
    Object.assign(context, { font, fillStyle: colour, textAlign: x === RIGHT ? 'right' : 'left' });
    context.fillText(text, x, y, RIGHT - LEFT);
  };
  const block = (colour: string, ...box: [number, number, number, number]): void => {
    context.fillStyle = colour;
    context.fillRect(...box);
  };

  block('#14181d', 0, 0, POSTER.width, POSTER.height);
  paintDrawnCity(context, rules, plan);
  context.textBaseline = 'middle';
  const title = titleOf(context, plan.name);
  title.lines.forEach((line, index) =>
    write(line, LEFT, 78 + index * LONG_NAME.line, GOLD, title.font),
  );
  const drop = (title.lines.length - 1) * LONG_NAME.line;
  const guild = plan.guild ? `${plan.guild.name} [${plan.guild.tag}] · ` : '';
  write(`${guild}City rank ${plan.cityRank}`, LEFT, drop + 136, TEXT);
  if (plot)
    write(`${plot.zone} ${formatTile(plot)} · ${entranceInWords(plot)}`, LEFT, drop + 172, MUTED);

  write(`${formatNumber(gold)} gold`, LEFT, drop + 256, TEXT, POSTER_FONTS.display);
  let barEnd = LEFT;
  GOLD_PARTS.forEach(({ part, label, colour }, row) => {
    const [length, y] = [((RIGHT - LEFT) * breakdown[part]) / (gold || 1), drop + 348 + row * 38];
    block(colour, barEnd, drop + 300, length, 12);
    barEnd += length;
    block(colour, LEFT, y - 8, 14, 14);
    write(label, LEFT + 28, y, MUTED);
    write(formatNumber(breakdown[part]), RIGHT, y, TEXT);
  });

  const kinds = rules.buildings
    .map(({ id, name }) => ({ name, built: plan.buildings.filter(({ type }) => type === id) }))
    .filter(({ built }) => built.length > 0);
  const top = drop + LEGEND.top;
  const row = Math.min(LEGEND.row, (LEGEND.bottom - top) / kinds.length);
  block('#2b323b', LEFT, top - 26, RIGHT - LEFT, 2);
  kinds.forEach(({ name, built }, index) => {
    const y = top + (index + 0.5) * row;
    paintIcon(context, rules, plan, built[0]!, [LEFT, y - row * 0.42, row * 0.84]);
    write(`${name} × ${built.length}`, LEFT + 62, y, TEXT);
    write(formatNumber(totalPriceOf(rules, built)), RIGHT, y, MUTED);
  });

  const verdict = legal ? 'Buildable' : `Not buildable: ${countOf(problems.length, 'problem')}`;
  write(verdict, LEFT, 1274, legal ? MARK.allowed : MARK.refused);
  write('Planned in Bastide', RIGHT, 1274, MUTED);
}

/** The picture takes in more of the land where the drawing reaches past the city. */
function paintDrawnCity(context: CanvasRenderingContext2D, rules: CityRules, plan: Plan): void {
  const { drawing = [] } = plan;
  const side = POSTER.height;
  const radius = radiusAt(rules, plan.cityRank);
  const reaches = drawing.flatMap((shape) =>
    shape.points.flat().map((value) => Math.abs(value) * (isTextShape(shape) ? LABEL_ROOM : 1)),
  );
  const reach = clamp(Math.max(...reaches), radius, FARTHEST_DRAWING * radius);
  const toPixel = paintCity(context, rules, plan, [side, side], { reach });
  context.save();
  context.clip(new Path2D(rect(0, 0, side, side)));
  paintDrawing(context, drawing, toPixel, DRAWING_SCALE);
  context.restore();
}

/** A name too long for one line is set smaller, on several. */
function titleOf(
  context: CanvasRenderingContext2D,
  name: string,
): { font: string; lines: string[] } {
  const fits = (line: string): boolean => context.measureText(line).width <= RIGHT - LEFT;
  context.font = POSTER_FONTS.display;
  if (fits(name)) return { font: POSTER_FONTS.display, lines: [name] };
  context.font = LONG_NAME.font;
  return { font: LONG_NAME.font, lines: wrapText(name, fits) };
}

function paintIcon(
  context: CanvasRenderingContext2D,
  rules: CityRules,
  plan: Plan,
  building: PlacedBuilding,
  [left, top, size]: [number, number, number],
): void {
  const piece = buildingPieces(rules, [building], crestColour(rules, plan))[0]!;
  const scale = size / (Math.max(piece.width, piece.depth) * UNIT);
  context.setTransform(scale, 0, 0, scale, left + size / 2, top + size / 2);
  paintPieces(context, [{ ...piece, x: -piece.width / 2, z: -piece.depth / 2 }]);
  context.resetTransform();
}
