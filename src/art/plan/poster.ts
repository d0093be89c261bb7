import { priceOf } from '../../engine/city/buildings';
import { findPlot } from '../../engine/city/land';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import { formatTile } from '../../engine/city/tiles';
import { verdictOf } from '../../engine/city/verdict';
import type { CityRules } from '../../engine/data/city-schema';
import { sumOf } from '../../engine/lists';
import { countOf, formatNumber } from '../../engine/words';
import { buildingPieces, crestColour } from '../city';
import { paintPieces } from '../paint';
import { GOLD } from '../parts';
import { UNIT } from '../shapes';
import { GOLD_PARTS } from './gold-parts';
import { MARK } from './marks';
import { paintCity } from './portrait';

export const POSTER = { width: 2000, height: 1320 };
export const POSTER_FONTS = {
  display: '600 56px "Fraunces Variable"',
  text: '500 24px "Inter Variable"',
};
const [LEFT, RIGHT] = [POSTER.height + 48, POSTER.width - 48];
const [TEXT, MUTED] = ['#e8e4da', '#9ba4ae'];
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
  paintCity(context, rules, plan, [POSTER.height, POSTER.height]);
  context.textBaseline = 'middle';
  write(plan.name, LEFT, 78, GOLD, POSTER_FONTS.display);
  const guild = plan.guild ? `${plan.guild.name} [${plan.guild.tag}] · ` : '';
  write(`${guild}City rank ${plan.cityRank}`, LEFT, 136, TEXT);
  if (plot) write(`${plot.zone} ${formatTile(plot)} · gate ${plot.gateSide}`, LEFT, 172, MUTED);

  write(`${formatNumber(gold)} gold`, LEFT, 256, TEXT, POSTER_FONTS.display);
  let barEnd = LEFT;
  GOLD_PARTS.forEach(({ part, label, colour }, row) => {
    const [length, y] = [((RIGHT - LEFT) * breakdown[part]) / (gold || 1), 348 + row * 38];
    block(colour, barEnd, 300, length, 12);
    barEnd += length;
    block(colour, LEFT, y - 8, 14, 14);
    write(label, LEFT + 28, y, MUTED);
    write(formatNumber(breakdown[part]), RIGHT, y, TEXT);
  });

  const kinds = rules.buildings
    .map(({ id, name }) => ({ name, built: plan.buildings.filter(({ type }) => type === id) }))
    .filter(({ built }) => built.length > 0);
  const row = Math.min(LEGEND.row, (LEGEND.bottom - LEGEND.top) / kinds.length);
  block('#2b323b', LEFT, LEGEND.top - 26, RIGHT - LEFT, 2);
  kinds.forEach(({ name, built }, index) => {
    const y = LEGEND.top + (index + 0.5) * row;
    paintIcon(context, rules, plan, built[0]!, [LEFT, y - row * 0.42, row * 0.84]);
    write(`${name} × ${built.length}`, LEFT + 62, y, TEXT);
    write(formatNumber(sumOf(built, (building) => priceOf(rules, building))), RIGHT, y, MUTED);
  });

  const verdict = legal ? 'Buildable' : `Not buildable: ${countOf(problems.length, 'problem')}`;
  write(verdict, LEFT, 1274, legal ? MARK.allowed : MARK.refused);
  write('Planned in Bastide', RIGHT, 1274, MUTED);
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
