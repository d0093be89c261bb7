import {
  buildingPieces,
  cityPieces,
  cornerstonePiece,
  crestColour,
  inDrawingOrder,
} from '../../../art/city';
import {
  crossedOut,
  dashedOutline,
  highlight,
  MARK,
  outline,
  rectPath,
  trail,
} from '../../../art/plan/marks';
import { stroke, type Piece, type Shape } from '../../../art/shapes';
import type { CityLayer } from '../../../canvas/plan/city-scene';
import { footprint, footprints, tilesUnder } from '../../../engine/city/buildings';
import type { CityDifference } from '../../../engine/city/order/keep';
import { cityAfter, type BuildOrder } from '../../../engine/city/order/order';
import { comesInRuns } from '../../../engine/city/order/runs';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { tilesOf } from '../../../engine/city/tiles';
import type { PlanTab } from '../../../state/plan/editor';
import { orderLeft, orderOf, type PlanAnalysis } from '../analysis';

const RUBBLE = '#c4b08a';

export function piecesOf(
  { rules, plan }: PlanAnalysis,
  buildings: readonly PlacedBuilding[],
  alpha = 1,
): Piece[] {
  const pieces = buildingPieces(rules, buildings, crestColour(rules, plan));
  return inDrawingOrder(pieces).map((piece) => ({ ...piece, alpha }));
}

/** The city as the open tab wants it: the plan, a moment of its building, or what is left to do. */
export function cityLayer(analysis: PlanAnalysis, tab: PlanTab, stepsShown?: number): CityLayer {
  const { rules, plan, verdict, room } = analysis;
  if (stepsShown !== undefined) {
    const order = orderOf(analysis);
    if (order.reachable) return momentLayer(analysis, order, stepsShown);
  }
  const left = tab === 'order' && orderLeft(analysis);
  if (left) return differenceLayer(analysis, left.difference);
  return {
    pieces: cityPieces(rules, plan),
    marks: [
      ...(room
        ? [dashedOutline(tilesOf(room.rect), room.note ? MARK.chosen : `${MARK.faint}b0`)]
        : []),
      ...highlight(
        verdict.problems.flatMap(({ tiles }) => tiles),
        MARK.refused,
        '55',
      ),
      ...(tab === 'walls' ? wallMarks(analysis) : []),
    ],
  };
}

function wallMarks({ rules, plan, walls }: PlanAnalysis): Shape[] {
  const cutOff = walls.unreachable.map((index) => plan.buildings[index]!);
  return [
    ...highlight(tilesUnder(rules, cutOff), MARK.advice),
    ...(walls.walled ? trail(walls.leak) : []),
  ];
}

function momentLayer(analysis: PlanAnalysis, order: BuildOrder, steps: number): CityLayer {
  const { rules, plan } = analysis;
  const city = cityAfter(order, steps);
  const toCome = piecesOf(analysis, plan.buildings, 0.14);
  return {
    pieces: city ? [...toCome, ...cityPieces(rules, { ...city, guild: plan.guild })] : toCome,
    marks: highlight(city?.rubble.flatMap(tilesOf) ?? [], RUBBLE, '90'),
  };
}

function differenceLayer(
  analysis: PlanAnalysis,
  { keep, upgrade, build, demolish }: CityDifference,
): CityLayer {
  const { rules, plan } = analysis;
  // A line round each piece of wall would hide it, and cost more than the rest of an edit.
  const outlined = build.filter(({ type }) => !comesInRuns(rules, type));
  return {
    pieces: [
      ...piecesOf(analysis, demolish, 0.6),
      ...piecesOf(analysis, [...keep, ...upgrade]),
      ...piecesOf(analysis, build, 0.45),
      cornerstonePiece(rules, plan.cityRank),
    ],
    marks: [
      ...crossedOut(footprints(rules, demolish)),
      stroke(
        outlined.map((building) => rectPath(footprint(rules, building))),
        MARK.allowed,
        1.2,
      ),
      outline(tilesUnder(rules, upgrade), MARK.advice, 4),
    ],
  };
}
