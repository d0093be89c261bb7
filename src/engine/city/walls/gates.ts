import type { BuildingType, CityRules, Plot } from '../../data/city-schema';
import { lowestBy } from '../../lists';
import { footprint, sitesOf } from '../buildings';
import type { PlacedBuilding } from '../plan';
import { tileKey, tilesOf, type PlanTile } from '../tiles';
import { unreachableSites } from './seal';

export type GateSide = Plot['gateSide'];

export function axesOf(side: GateSide): { across: 'x' | 'z'; along: 'x' | 'z' } {
  return side.endsWith('x') ? { across: 'x', along: 'z' } : { across: 'z', along: 'x' };
}

/** Whether the gate is one tile thick when it stands in that side. */
export function suitsSide({ ranks }: BuildingType, side: GateSide): boolean {
  return ranks[0]![side.endsWith('x') ? 'width' : 'depth'] === 1;
}

/** Every gate of this type that could take the place of some of these walls. */
export function gateSpots(
  rules: CityRules,
  type: BuildingType,
  walls: readonly PlanTile[],
): PlacedBuilding[] {
  const keys = new Set(walls.map(tileKey));
  return walls
    .map(({ x, z }) => ({ type: type.id, x, z }))
    .filter((gate) => tilesOf(footprint(rules, gate)).every((tile) => keys.has(tileKey(tile))));
}

/** The ring with a gate in place of the walls on its tiles. */
export function withGate(
  rules: CityRules,
  ring: readonly PlacedBuilding[],
  gate: PlacedBuilding,
): PlacedBuilding[] {
  const taken = new Set(tilesOf(footprint(rules, gate)).map(tileKey));
  return [...ring.filter((piece) => !taken.has(tileKey(piece))), gate];
}

/**
 * The first gate, in the ring's outermost line on that side: the one that leads to the most
 * buildings, then off the corners, then nearest to the Cornerstone's axis.
 */
export function firstGate(
  rules: CityRules,
  town: readonly PlacedBuilding[],
  walls: readonly PlacedBuilding[],
  type: BuildingType,
  side: GateSide,
): PlacedBuilding | undefined {
  const { across, along } = axesOf(side);
  const outermost = (side.startsWith('+') ? Math.max : Math.min)(
    ...walls.map((wall) => wall[across]),
  );
  const spots = gateSpots(
    rules,
    type,
    walls.filter((wall) => wall[across] === outermost),
  );
  const { width, depth } = type.ranks[0]!;
  return lowestBy(spots, (gate) => {
    const shutOut = unreachableSites(sitesOf(rules, [...town, ...withGate(rules, walls, gate)]));
    const atCorner = gate === spots[0] || gate === spots.at(-1);
    return (
      shutOut.length * 1e6 + (atCorner ? 1e3 : 0) + Math.abs(gate[along] + (width * depth - 1) / 2)
    );
  });
}
