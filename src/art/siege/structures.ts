import type { CityRules } from '../../engine/data/city-schema';
import type { SiegeView, StructureView } from '../../engine/siege/model/view';
import { isWalkable, type Battlefield } from '../../engine/siege/map/battlefield';
import type { Structure } from '../../engine/siege/model/structure';
import { boundsOf, rectAt, tilesIn, type Point, type Rect } from '../../engine/siege/map/tiles';
import { cornerstoneArt } from '../buildings';
import { buildingPieces, inDrawingOrder } from '../city';
import type { Art, Piece } from '../shapes';
import { crownArt, gateArt, rubbleArt, STATUE, switchArt, TURRET, WARP_PAD } from './fittings';
import { PLAYER_LOOKS } from './looks';
import { CATAPULTS, LEVER, SENIOR } from './machines';
import { middleOfRect, pieceOver, sizeOfRect } from './space';

const OPEN_GATE_ALPHA = 0.3;

export type StructuresView = Pick<SiegeView, 'structures' | 'crown'>;

/** Equal keys mean equal pieces. */
export function structuresKey(view?: StructuresView): string {
  const states = view?.structures.map(({ standing, open }) => (standing === false ? 2 : +!!open));
  return `${states?.join('')} ${view?.crown?.holders.join()}`;
}

function emblemAt({ x, y }: Point, art: Art, size = 3): Piece {
  return { art, x: x + 0.5 - size / 2, z: -y - 0.5 - size / 2, width: size, depth: size };
}

function ruin(area: Rect, isTimber: boolean): Piece {
  const { width, height } = sizeOfRect(area);
  return pieceOver(area, rubbleArt(width, height, isTimber));
}

function castlePieces(field: Battlefield, structure: Structure, state: StructureView): Piece[] {
  const hasFallen = state.standing === false;
  switch (structure.kind) {
    case 'gate':
      return gatePieces(field, structure, state);
    case 'statue':
      return [
        emblemAt(structure, hasFallen ? rubbleArt(2, 2, false) : STATUE, hasFallen ? 2 : 3.4),
      ];
    // Only a city has these, and they keep the planner's art.
    case 'tower':
    case 'wall':
    case 'building':
      return [];
  }
}

function gatePieces(field: Battlefield, structure: Structure, state: StructureView): Piece[] {
  const gap = boundsOf(tilesIn(structure.area).filter((tile) => isWalkable(field, tile)));
  const { width, height } = sizeOfRect(gap);
  const { y } = middleOfRect(gap);
  return [
    state.standing === false
      ? ruin(gap, true)
      : pieceOver(gap, gateArt(width, height, state.open === true)),
    ...[gap.left - 2, gap.right + 2].map((x) => emblemAt({ x, y }, TURRET)),
  ];
}

/** Returns a function from a view to the art of its structures. A besieged city keeps the planner's art. */
export function structurePainter(
  rules: CityRules,
  field: Battlefield,
  crest: string,
): (view?: StructuresView) => Piece[] {
  const buildings = field.structures.flatMap(({ building }) => building ?? []);
  const arts = new Map(
    buildingPieces(rules, buildings, crest).map(({ art }, index) => [buildings[index], art]),
  );
  const piecesOf = (structure: Structure, state: StructureView = {}): Piece[] => {
    const art = arts.get(structure.building);
    if (!art) return castlePieces(field, structure, state);
    if (state.standing === false) return [ruin(structure.area, structure.kind === 'gate')];
    return [{ ...pieceOver(structure.area, art), alpha: state.open ? OPEN_GATE_ALPHA : 1 }];
  };

  return (view) => {
    const holders = (view?.crown?.holders ?? []).map((it) => PLAYER_LOOKS[it ?? -1]?.colour);
    const crown =
      field.switches.length > 0
        ? emblemAt(field.crown, crownArt(holders.at(-1)), 4)
        : pieceOver(rectAt(field.crown), cornerstoneArt(rules, rules.cityRanks.length));
    return [
      ...field.warps.map(({ from }) => emblemAt(middleOfRect(from), WARP_PAD)),
      ...(field.levers ?? []).map((lever) => emblemAt(lever, LEVER, 1.2)),
      ...(field.catapults ?? []).map((catapult) => emblemAt(catapult, CATAPULTS[catapult.side], 4)),
      ...(field.senior ? [emblemAt(field.senior, SENIOR, 1.5)] : []),
      ...inDrawingOrder(
        field.structures.flatMap((structure, index) =>
          piecesOf(structure, view?.structures[index]),
        ),
      ),
      ...field.switches.map((spot, index) => emblemAt(spot, switchArt(holders[index]))),
      crown,
    ];
  };
}
