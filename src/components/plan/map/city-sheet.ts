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
  trail,
} from '../../../art/plan/marks';
import type { Piece, Shape } from '../../../art/shapes';
import type { Sheet } from '../../../canvas/plan/city-scene';
import { footprint, tilesUnder } from '../../../engine/city/buildings';
import type { Difference } from '../../../engine/city/order/keep';
import { cityAfter, type Order } from '../../../engine/city/order/order';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { tilesOf } from '../../../engine/city/tiles';
import type { PlanTab } from '../../../state/plan/editor';
import type { Survey } from '../survey';

const RUBBLE = '#c4b08a';

export function piecesOf(
  { rules, plan }: Survey,
  buildings: readonly PlacedBuilding[],
  alpha = 1,
): Piece[] {
  const pieces = buildingPieces(rules, buildings, crestColour(rules, plan));
  return inDrawingOrder(pieces).map((piece) => ({ ...piece, alpha }));
}

/** The city as the open tab wants it: the plan, a moment of its building, or what is left to do. */
export function citySheet(survey: Survey, tab: PlanTab, stepsShown?: number): Sheet {
  const { rules, plan, verdict, room, order, standing } = survey;
  if (order?.reachable && stepsShown !== undefined) return momentSheet(survey, order, stepsShown);
  if (order?.reachable && standing) return differenceSheet(survey, order.difference);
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
      ...(tab === 'walls' ? wallMarks(survey) : []),
    ],
  };
}

function wallMarks({ rules, plan, walls }: Survey): Shape[] {
  const cutOff = walls.unreachable.map((index) => plan.buildings[index]!);
  return [
    ...highlight(tilesUnder(rules, cutOff), MARK.advice),
    ...(walls.walled ? trail(walls.leak) : []),
  ];
}

function momentSheet(survey: Survey, order: Order, steps: number): Sheet {
  const { rules, plan } = survey;
  const city = cityAfter(order, steps);
  const toCome = piecesOf(survey, plan.buildings, 0.14);
  return {
    pieces: city ? [...toCome, ...cityPieces(rules, { ...city, guild: plan.guild })] : toCome,
    marks: highlight(city?.rubble.flatMap(tilesOf) ?? [], RUBBLE, '90'),
  };
}

function differenceSheet(survey: Survey, { keep, upgrade, build, demolish }: Difference): Sheet {
  const { rules, plan } = survey;
  return {
    pieces: [
      ...piecesOf(survey, demolish, 0.6),
      ...piecesOf(survey, [...keep, ...upgrade]),
      ...piecesOf(survey, build, 0.45),
      cornerstonePiece(rules, plan.cityRank),
    ],
    marks: [
      ...crossedOut(demolish.map((building) => footprint(rules, building))),
      dashedOutline(tilesUnder(rules, build), MARK.allowed),
      outline(tilesUnder(rules, upgrade), MARK.advice, 4),
    ],
  };
}
