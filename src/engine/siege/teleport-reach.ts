import type { SiegeRules } from '../data/siege-rules';
import { isWalkable, type Battlefield } from './map/battlefield';
import type { Structure } from './model/structure';
import { crossesSolid } from './map/lines';
import {
  contains,
  grown,
  pointOf,
  rectAt,
  TILE_COUNT,
  tileOf,
  tilesIn,
  type Point,
  type Tile,
} from './map/tiles';
import { findSealedZones, mainZoneOf, NO_ZONE } from './map/zones';
import { blockingGate, isLandingGround, teleportRange, type TeleportSkill } from './teleport';

export interface TeleportQuestion {
  rules: SiegeRules;
  field: Battlefield;
  skill: TeleportSkill;
  /** The closed gates, and in a city the walls and buildings that still stand. */
  barring: Structure[];
  /** The server's switch. Left out, they do. */
  gatesBlockTeleports?: boolean;
}

export interface TeleportReach {
  allowed: Point[];
  blocked: (Point & { gate: number })[];
}

/** Not in a wall, a closed gate or a building. */
export function canStandOn({ field, barring }: TeleportQuestion, point: Point): boolean {
  return isWalkable(field, tileOf(point)) && !barring.some(({ area }) => contains(area, point));
}

function blockersOf({ barring, gatesBlockTeleports = true }: TeleportQuestion): Structure[] {
  return gatesBlockTeleports ? barring.filter(({ kind }) => kind === 'gate') : [];
}

/** A blocking gate's own tiles pass, so that it is named as the cause. */
function landingTest(question: TeleportQuestion): (tile: Tile) => boolean {
  const { field, barring } = question;
  const blockers = blockersOf(question);
  const builtOn = new Set(
    barring.flatMap((structure) => (blockers.includes(structure) ? [] : tilesIn(structure.area))),
  );
  return (tile) => isLandingGround(field, tile) && !builtOn.has(tile);
}

function tilesInRange({ rules, skill }: TeleportQuestion, from: Point): Tile[] {
  return tilesIn(grown(rectAt(from), teleportRange(rules, skill)));
}

/** Every other tile in range that could be landed on, and the gate that forbids it, if any. */
export function teleportReach(question: TeleportQuestion, from: Point): TeleportReach {
  const gates = blockersOf(question);
  const reach: TeleportReach = { allowed: [], blocked: [] };
  for (const tile of tilesInRange(question, from).filter(landingTest(question))) {
    if (tile === tileOf(from)) continue;
    const gate = blockingGate(gates, tileOf(from), tile);
    if (gate) reach.blocked.push({ ...pointOf(tile), gate: gate.id });
    else reach.allowed.push(pointOf(tile));
  }
  return reach;
}

/** Every tile from which one teleport clears a wall that parts two of the map's yards. */
export function wallJumpSpots(question: TeleportQuestion): Point[] {
  const { field } = question;
  const gates = blockersOf(question);
  const yards = findYards(field);
  const canLandOn = landingTest(question);
  const solid = Uint8Array.from({ length: TILE_COUNT }, (_, tile) => Number(!canLandOn(tile)));
  const jumps = (from: Tile, to: Tile): boolean =>
    yards[to] !== yards[from] &&
    yards[to] !== NO_ZONE &&
    !solid[to] &&
    !blockingGate(gates, from, to) &&
    crossesSolid(solid, from, to);

  return tilesIn(field.bounds)
    .filter((from) => yards[from] !== NO_ZONE)
    .filter((from) => tilesInRange(question, pointOf(from)).some((to) => jumps(from, to)))
    .map(pointOf);
}

/** The zones that matter: those at a gate, a spawn or the crown. A sealed pocket in the rocks is none. */
function findYards(field: Battlefield): Uint16Array {
  const zones = findSealedZones(field);
  const gates = field.structures.filter(({ kind }) => kind === 'gate');
  const areas = [field.attackerSpawn, field.defenderSpawn, rectAt(field.crown)];
  const yards = new Set([
    ...areas.map((area) => mainZoneOf(zones, tilesIn(area))),
    ...gates.flatMap(({ area }) => tilesIn(grown(area, 1))).map((tile) => zones[tile]),
  ]);
  return zones.map((zone) => (yards.has(zone) ? zone : NO_ZONE));
}
