import { DEFAULT_TIER } from '../../data/fighter-schema';
import { sumOf } from '../../lists';
import type { GameData } from '../../data/game-data';
import { isWalkable, type Battlefield } from '../map/battlefield';
import type { Structure } from '../model/structure';
import {
  boundsOf,
  centreOf,
  DIRECTION_STEP,
  grown,
  MAP_SIZE,
  nearestTileWhere,
  TILE_COUNT,
  tileOf,
  tilesIn,
  type Rect,
  type Tile,
} from '../map/tiles';
import { findSealedZones, mainZoneOf, NO_ZONE } from '../map/zones';
import type { StructureSetting } from '../scenario';
import { structureStats, type StructureStats } from '../upgrades';
import { NONE } from './state';

/** A structure as the simulator needs it. */
export interface ArenaStructure
  extends StructureStats, Pick<Structure, 'kind' | 'id' | 'name' | 'x' | 'y' | 'area' | 'solid'> {
  index: number;
  isGate: boolean;
  /** The part that can be struck: a castle gate's area reaches into the wall beside it. */
  face: Rect;
  /** Its health, scaled up by how much its defence cuts a typical blow: what it costs to break. */
  toughness: number;
}

/** All of a battle that never changes. Battles on one arena share it, and its cache of routes. */
export interface Arena {
  data: GameData;
  field: Battlefield;
  /** The map's outermost tiles are never walked, so that a step needs no bounds check. */
  walkable: Uint8Array;
  /** The yards, as they are with every gate closed. */
  zones: Uint16Array;
  structures: ArenaStructure[];
  gates: ArenaStructure[];
  statues: ArenaStructure[];
  towers: ArenaStructure[];
  /** The solid structure on each tile, or NONE. */
  structureAt: Int16Array;
  /** The warp that starts on each tile, or NONE. */
  warpAt: Int8Array;
  warpLandings: Tile[][];
  isWarpLanding: Uint8Array;
  /** Ground on which a player can always be put down: no structure stands there, and no warp starts. */
  isClear: Uint8Array;
  /** For each tile, a bit for each direction in which a step onto it starts on clear ground. */
  stepsFromClear: Uint8Array;
  /** The same for steps that start in a structure. */
  stepsFromStructure: Uint8Array;
  attackerSpawn: Tile[];
  defenderSpawn: Tile[];
  /** The ground round a respawn area, nearest first, once a crowd has needed it. */
  overflows: Map<Tile[], Tile[]>;
  /** The switches, then the crown. */
  spots: Tile[];
  routes: Map<string, Int32Array>;
}

const INNER_MAP: Rect = { left: 1, bottom: 1, right: MAP_SIZE - 2, top: MAP_SIZE - 2 };

export function createArena(
  data: GameData,
  field: Battlefield,
  settings: StructureSetting[],
): Arena {
  const walkable = new Uint8Array(TILE_COUNT);
  for (const tile of tilesIn(INNER_MAP)) walkable[tile] = Number(isWalkable(field, tile));

  const typicalBlow = typicalBlowOf(data);
  const structureAt = new Int16Array(TILE_COUNT).fill(NONE);
  const structures = field.structures.map((structure, index): ArenaStructure => {
    const tiles = tilesIn(structure.area).filter((tile) => walkable[tile]);
    if (structure.solid) for (const tile of tiles) structureAt[tile] = index;
    const face = tiles.length > 0 ? boundsOf(tiles) : structure.area;
    const { kind, id, name, x, y, area, solid } = structure;
    const stats = structureStats(data, settings, structure);
    const toughness = (stats.maxHealth * typicalBlow(0)) / typicalBlow(stats.defence);
    return {
      index,
      toughness,
      kind,
      id,
      name,
      x,
      y,
      area,
      solid,
      isGate: kind === 'gate',
      face,
      ...stats,
    };
  });

  const warpAt = new Int8Array(TILE_COUNT).fill(NONE);
  field.warps.forEach(({ from }, warp) => {
    for (const tile of tilesIn(from)) warpAt[tile] = warp;
  });

  const zones = findSealedZones(field);
  const isClear = walkable.map((walks, tile) =>
    Number(walks && warpAt[tile] === NONE && structureAt[tile] === NONE),
  );
  const stepsFrom = (passes: (start: Tile) => boolean): Uint8Array =>
    walkable.map((walks, tile) => (walks ? directionsOnto(tile, passes) : 0));
  const warpLandings = field.warps.map(({ to }) => landingsIn(isClear, zones, to));
  const isWarpLanding = new Uint8Array(TILE_COUNT);
  for (const tile of warpLandings.flat()) isWarpLanding[tile] = 1;
  const ofKind = (kind: Structure['kind']): ArenaStructure[] =>
    structures.filter((structure) => structure.kind === kind);
  return {
    data,
    field,
    walkable,
    warpAt,
    structureAt,
    zones,
    structures,
    gates: ofKind('gate'),
    statues: ofKind('statue'),
    towers: ofKind('tower'),
    warpLandings,
    isWarpLanding,
    isClear,
    stepsFromClear: stepsFrom((start) => isClear[start] === 1),
    stepsFromStructure: stepsFrom((start) => structureAt[start] !== NONE),
    attackerSpawn: landingsIn(isClear, zones, field.attackerSpawn),
    defenderSpawn: landingsIn(isClear, zones, field.defenderSpawn),
    spots: [...field.switches, field.crown].map(tileOf),
    routes: new Map(),
    overflows: new Map(),
  };
}

/** Against a defence, in the default tier. */
function typicalBlowOf({ builds }: GameData): (defence: number) => number {
  const usual = builds.filter(({ tier, source }) => tier === DEFAULT_TIER && source === 'game');
  const roll = sumOf(usual, (build) => build.minDamage + build.maxDamage) / (2 * usual.length || 1);
  return (defence) => Math.max(roll - defence, roll / 10, 1);
}

function directionsOnto(tile: Tile, passes: (start: Tile) => boolean): number {
  return DIRECTION_STEP.reduce(
    (bits, step, direction) => bits | (Number(passes(tile - step)) << direction),
    0,
  );
}

/** Never empty: an area that is built over gives way to the nearest clear ground. */
function landingsIn(isClear: Uint8Array, zones: Uint16Array, area: Rect): Tile[] {
  const clear = tilesIn(grown(area, 0)).filter((tile) => isClear[tile]);
  const zone = mainZoneOf(zones, clear);
  if (zone !== NO_ZONE) return clear.filter((tile) => zones[tile] === zone);
  return [nearestTileWhere(centreOf(area), (tile) => isClear[tile] === 1)];
}

/** The first `count` clear tiles that a walk from the start reaches; then, if they run out, those behind structures. */
export function groundAround(arena: Arena, start: Tile[], count: number): Tile[] {
  const reached = new Set(start);
  for (const overStructures of [false, true]) {
    for (const tile of reached) {
      if (reached.size >= count) break;
      for (const step of DIRECTION_STEP) {
        if ((overStructures ? arena.walkable : arena.isClear)[tile + step])
          reached.add(tile + step);
      }
    }
  }
  return [...reached].filter((tile) => arena.isClear[tile]);
}
