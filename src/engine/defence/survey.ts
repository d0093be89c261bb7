import type { PlacedBuilding, Plan } from '../city/plan';
import type { PlanRect, PlanTile } from '../city/tiles';
import { CITY_SIDES } from '../data/city-schema';
import type { GameData } from '../data/game-data';
import { lowestBy, sumOf } from '../lists';
import { attackersRoute, readFront, wayAlong, type Front } from '../siege/commander/front';
import { standOf } from '../siege/commander/garrison';
import { campOn } from '../siege/map/city';
import { planTileOf } from '../siege/map/coordinates';
import {
  centreOf,
  DIRECTION_STEP,
  distanceBetween,
  MAP_SIZE,
  pointOf,
  tilesIn,
  type Rect,
  type Tile,
} from '../siege/map/tiles';
import { prepareArena } from '../siege/prepare';
import type { ArenaStructure } from '../siege/sim/arena';
import type { Battle } from '../siege/sim/battle';
import { createBattle } from '../siege/sim/create';
import { coverAt, rangeOf } from '../siege/sim/mechanics/towers';
import { standardSiege } from './standard-siege';

/** The way that attackers take from one side, as the simulator routes them. */
export interface Breach {
  /** What they go for. A town is sacked where its Cornerstone is far harder to get at. */
  goal: 'cornerstone' | 'town';
  /** Where they first break in; with nothing to break, a gap in the wall, or else their goal. */
  at: PlanTile;
  /** How many towers reach those who stand there. */
  towers: number;
  /** In the order in which they are met. */
  breaks: PlacedBuilding[];
  path: PlanTile[];
  /** Rises with how well the way is defended. It sorts layouts, and has no unit. */
  score: number;
}

/** What can be said of a city's defence without a battle. */
export interface DefenceSurvey {
  ranges: PlanRect[];
  /** The walls and gates that face the open country, by whether a tower reaches all who can touch them. */
  covered: PlanTile[];
  bare: PlanTile[];
  weakest: Breach;
}

export function surveyDefence(data: GameData, plan: Plan): DefenceSurvey {
  const scenario = standardSiege(data, plan, { attackers: 1, seed: 0 });
  const battle = createBattle(prepareArena(data, scenario), scenario);
  const { arena } = battle;
  const camps = CITY_SIDES.map((side) => centreOf(campOn(side, arena.field.bounds)));
  const outside = (tile: Tile): Tile[] =>
    [...DIRECTION_STEP]
      .map((step) => tile + step)
      .filter((next) => arena.zones[next] === arena.zones[arena.attackerSpawn[0]!]);
  const wall = arena.structures
    .filter(({ kind }) => kind === 'wall' || kind === 'gate')
    .flatMap(({ area }) => tilesIn(area))
    .filter((tile) => outside(tile).length > 0);
  const isCovered = (tile: Tile): boolean => outside(tile).every((at) => coverAt(battle, at) > 0);
  const breaches = camps.map((camp) => breachFrom(battle, camp));
  return {
    ranges: arena.towers.map((tower) => onPlan(rangeOf(arena, tower))),
    covered: wall.filter(isCovered).map(planTile),
    bare: wall.filter((tile) => !isCovered(tile)).map(planTile),
    // Of equal ways, the shortest shows the breach best.
    weakest: lowestBy(breaches, ({ score, path }) => score + path.length / 1e6)!,
  };
}

function breachFrom(battle: Battle, camp: Tile): Breach {
  const { structures, structureAt, field, spots } = battle.arena;
  const front = readFront(battle, camp);
  const target = front.locked ? structures[structureAt[front.objectives[0]!]!] : undefined;
  const goal = target?.kind === 'building' ? 'town' : 'cornerstone';
  const way = wayAlong(battle, front.route, camp);
  if (target?.kind === 'statue')
    way.push(...wayAlong(battle, attackersRoute(battle, spots[0]!, undefined), way.pop()!));

  const met = [...new Set(way.flatMap((tile) => structures[structureAt[tile]!] ?? []))];
  const entryOf = ({ index }: ArenaStructure): number =>
    way.findIndex((tile) => structureAt[tile] === index);
  const towersBefore = (structure: ArenaStructure): number =>
    coverAt(battle, way[entryOf(structure) - 1] ?? camp);
  const [first] = met;
  const gap = lowestBy(way, (tile) => gapWidthAt(battle, tile));
  const entry = first ? way[entryOf(first) - 1] : gap;
  const battering = sumOf(met, (one) => one.toughness * (TOWERS_TO_DOUBLE + towersBefore(one)));
  return {
    goal,
    at: planTile(first ? centreOf(first.face) : (gap ?? way.at(-1)!)),
    towers: coverAt(battle, entry ?? way.at(-1)!),
    breaks: met.map(({ index }) => field.structures[index]!.building!),
    path: way.map(planTile),
    score:
      battering / TOWERS_TO_DOUBLE / HEALTH_PER_POINT +
      narrowsOn(battle, way) / NARROWS_PER_POINT +
      standScore(battle, front),
  };
}

const WIDEST_HALF_GAP = 4;

/** From wall to wall, straight through the tile. Infinity where it is in no gap. */
function gapWidthAt({ arena: { structures, structureAt } }: Battle, tile: Tile): number {
  const toWall = (step: number): number => {
    for (let gone = 1; gone <= WIDEST_HALF_GAP; gone++)
      if (structures[structureAt[tile + gone * step]!]?.kind === 'wall') return gone;
    return Infinity;
  };
  return Math.min(...[1, MAP_SIZE].map((step) => toWall(step) + toWall(-step)));
}

// The score's weights. They only choose which layouts are worth a battle, and which of two ways is drawn.
const TOWERS_TO_DOUBLE = 4;
const HEALTH_PER_POINT = 1_000_000;
const TILES_PER_POINT = 10;
const NARROWS_PER_POINT = 2;

/** The steps under a tower's fire that must be taken in single file. */
function narrowsOn(battle: Battle, way: Tile[]): number {
  const { solid } = battle.sight;
  const isNarrow = (tile: Tile): boolean =>
    !solid[tile] && [1, MAP_SIZE].some((step) => solid[tile - step] && solid[tile + step]);
  return way.filter((tile) => isNarrow(tile) && coverAt(battle, tile) > 0).length;
}

/** A garrison fights best under its towers, and near where its dead return. */
function standScore(battle: Battle, front: Front): number {
  const stand = standOf(battle, front);
  const walk = distanceBetween(stand, centreOf(battle.arena.field.defenderSpawn));
  return coverAt(battle, stand) - walk / TILES_PER_POINT;
}

function planTile(tile: Tile): PlanTile {
  return planTileOf(pointOf(tile));
}

function onPlan({ left, bottom, right, top }: Rect): PlanRect {
  return { ...planTileOf({ x: left, y: top }), width: right - left + 1, depth: top - bottom + 1 };
}
