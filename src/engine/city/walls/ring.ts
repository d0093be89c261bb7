import type { BuildingType, CityRules } from '../../data/city-schema';
import { lowestBy } from '../../lists';
import { listOf } from '../../words';
import {
  isBarrier,
  isUnlocked,
  isWallTile,
  maximumOf,
  nameAndPlace,
  rectsOf,
  sitesOf,
  unlockingRank,
  type Site,
} from '../buildings';
import { checkEdit } from '../edit';
import { findPlot, radiusAt, rectInRadius } from '../land';
import type { PlacedBuilding, Plan } from '../plan';
import { finding, type Finding, type Problem } from '../problem';
import { planBoundsOf, CORNERSTONE, grownBy, type PlanRect } from '../tiles';
import { axesOf, firstGate, gateSpots, suitsSide, withGate } from './gates';
import { ringTiles, stretched } from './outline';

export interface FittedRing {
  fits: true;
  /** With the ring in place of its walls and gates. The first gate comes straight after the town. */
  plan: Plan;
  walls: number;
  gates: number;
}

/** A ring, or what is in its way. */
export type RingResult = FittedRing | ({ fits: false } & Finding<'no-ring'>);

/**
 * The shortest single ring round the town, the Cornerstone and any `spared` ground, at least
 * `margin` free tiles from each, diagonals included. It has one gate, and more only where the walls
 * alone would not last.
 */
export function shortestRing(
  rules: CityRules,
  plan: Plan,
  margin = 0,
  spared: readonly PlanRect[] = [],
): RingResult {
  const { cityRank } = plan;
  const side = findPlot(rules, plan.plot)?.gateSide;
  if (!side)
    return noRing(
      `The game data has no plot "${plan.plot.slice(0, 40)}", so the gate side is unknown`,
    );
  const wallTypes = rules.buildings.filter(isWallTile);
  const gateTypes = rules.buildings.filter((type) => type.role === 'gate' && suitsSide(type, side));
  const wall = mostPlentiful(rules, cityRank, wallTypes);
  const gate = mostPlentiful(rules, cityRank, gateTypes);
  if (!wall) return noRing(lockedMessage(rules, cityRank, 'Walls', wallTypes));
  if (!gate) return noRing(lockedMessage(rules, cityRank, `Gates for the ${side} side`, gateTypes));

  const sites = sitesOf(rules, plan.buildings).filter(
    ({ building }) => !isBarrier(rules, building),
  );
  const cramped = crampedRefusal(rules, cityRank, sites, margin);
  if (cramped) return cramped;

  const town = sites.map(({ building }) => building);
  const box = grownBy(planBoundsOf([CORNERSTONE, ...spared, ...rectsOf(sites)]), margin);
  const { width, depth } = gate.ranks[0]!;
  for (const longer of stretched(box, axesOf(side).along, width * depth)) {
    const walls = ringTiles(rules, cityRank, longer).map((tile) => ({ type: wall.id, ...tile }));
    const first = firstGate(rules, town, walls, gate, side);
    if (first)
      return withinMaxima(rules, { ...plan, buildings: town }, wall, withGate(rules, walls, first));
  }
  return noRing(`The ring has no straight stretch for a gate on its ${side} side`);
}

function noRing(message: string, sites: readonly Site[] = []): RingResult & { fits: false } {
  return { fits: false, ...finding('no-ring', message, sites) };
}

function mostPlentiful(
  rules: CityRules,
  cityRank: number,
  types: BuildingType[],
): BuildingType | undefined {
  const unlocked = types.filter((type) => isUnlocked(rules, type, 1, cityRank));
  return lowestBy(unlocked, (type) => -maximumOf(rules, type, cityRank));
}

function lockedMessage(
  rules: CityRules,
  cityRank: number,
  what: string,
  types: BuildingType[],
): string {
  const needed = Math.min(
    ...types.map((type) => unlockingRank(rules, type, 1, cityRank) ?? Infinity),
  );
  return needed < Infinity
    ? `${what} need city rank ${needed}, and the city is rank ${cityRank}`
    : `${what} cannot be built under this game data`;
}

/** A ring exists exactly when every building, with its margin and one tile more, is on the land. */
function crampedRefusal(
  rules: CityRules,
  cityRank: number,
  town: Site[],
  margin: number,
): RingResult | undefined {
  const hasRoom = (rect: PlanRect, kept: number): boolean =>
    rectInRadius(rules, cityRank, grownBy(rect, kept + 1));
  const tooNear = town.filter(({ rect }) => !hasRoom(rect, margin));
  if (tooNear.length === 0 && hasRoom(CORNERSTONE, margin)) return undefined;

  const radius = radiusAt(rules, cityRank);
  const rects = [CORNERSTONE, ...rectsOf(town)];
  let smaller = Math.min(margin, radius) - 1;
  while (smaller >= 0 && !rects.every((rect) => hasRoom(rect, smaller))) smaller--;
  const names =
    listOf(tooNear.map(({ building }) => nameAndPlace(rules, building))) || 'the Cornerstone';
  const ring = margin > 0 ? `A ring with a margin of ${margin}` : 'A ring';
  const wayOut = smaller >= 0 ? `. A margin of ${smaller} leaves room` : '';
  return noRing(
    `${ring} cannot pass within the radius of ${radius} tiles round: ${names}${wayOut}`,
    tooNear,
  );
}

/** Trades walls for further gates for as long as the ring breaks a maximum or the plot's limit. */
function withinMaxima(
  rules: CityRules,
  town: Plan,
  wall: BuildingType,
  oneGate: PlacedBuilding[],
): RingResult {
  const unbudgeted = { ...town, budget: undefined };
  const broken = (buildings: PlacedBuilding[]): Problem[] =>
    checkEdit(rules, unbudgeted, { kind: 'build', buildings });
  const isWall = ({ type }: PlacedBuilding): boolean => type === wall.id;
  const gateTypes = rules.buildings.filter(({ role }) => role === 'gate');

  let ring = oneGate;
  for (let [problem] = broken(ring); problem; [problem] = broken(ring)) {
    const gates = ring.filter((piece) => !isWall(piece));
    const another = gateTypes
      .flatMap((type) => gateSpots(rules, type, ring.filter(isWall)).slice(0, 1))
      .find((gate) => broken([...gates, gate]).length === 0);
    if (!another)
      return noRing(`The shortest ring does not fit, even with every gate. ${problem.message}`);
    ring = withGate(rules, ring, another);
  }
  const walls = ring.filter(isWall);
  const gates = ring.filter((piece) => !isWall(piece));
  const plan = { ...town, buildings: [...town.buildings, ...gates, ...walls] };
  return { fits: true, plan, walls: walls.length, gates: gates.length };
}
