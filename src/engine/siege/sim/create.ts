import { Side } from '../sides';
import { DIRECTION_STEP, nearestTileWhere, tileOf, type Point, type Tile } from '../map/tiles';
import type { Input } from '../model/command';
import type { Scenario } from '../scenario';
import { TICKS_PER_SECOND } from '../time';
import { isClearGround, type Arena } from './arena';
import type { Battle } from './battle';
import { clearCrowd, createCrowd, sit } from './crowd';
import { takeSide } from './mechanics/crown';
import { raiseStructures, refreshStructures } from './mechanics/structures';
import { refreshGroups } from './destinations';
import { randomBelow, seedRandom } from './random';
import { enter, spawnOf, spawnsBySide } from './mechanics/respawn';
import { createSight } from './sight';
import { createGroups, type BattleGroup } from './group';
import { createState } from './columns';
import { tickOf } from './state';
import { schedule, setTimer, Timer } from './wheel';
import { fightersOf } from './fighter';

export function minutesOf({ data }: Pick<Arena, 'data'>, { minutes }: Scenario): number {
  return minutes ?? data.siege.battleMinutes;
}

/** The scenario must have no problems, and the arena must come from its map and structures. */
export function createBattle(arena: Arena, scenario: Scenario, inputs: Input[] = []): Battle {
  const groups = createGroups(arena, scenario);
  const members = groups.flatMap((group) => Array.from({ length: group.size }, () => group));
  const battle: Battle = {
    arena,
    scenario,
    inputs,
    endTick: minutesOf(arena, scenario) * 60 * TICKS_PER_SECOND,
    state: createState({
      players: members.length,
      structures: arena.structures.length,
      spots: arena.spots.length,
    }),
    events: [],
    spawns: spawnsBySide(arena, scenario.alliances.length - 1),
    groups,
    groupOf: Uint8Array.from(members, ({ index }) => index),
    allianceOf: Uint8Array.from(members, ({ alliance }) => alliance),
    fighters: groups.flatMap(({ setup }) => fightersOf(arena, setup, scenario.ramPercent)),
    crowd: createCrowd(arena.data.model.tileCapacity),
    sight: createSight(arena.walkable),
    closedGates: [],
    front: undefined,
    nextInput: 0,
  };
  setOpeningState(battle);
  rebuildFromState(battle);
  for (const group of groups) deploy(battle, group);
  return battle;
}

/** Puts the battle back to a copy of `state.bytes` that was taken from it, or from another battle of its scenario. */
export function restoreBattle(battle: Battle, checkpoint: Uint8Array): void {
  battle.state.bytes.set(checkpoint);
  battle.events.length = 0;
  rebuildFromState(battle);
}

function setOpeningState(battle: Battle): void {
  const { state, scenario } = battle;
  seedRandom(state, scenario.seed);
  scenario.alliances.forEach((_, alliance) => {
    takeSide(state, alliance, Side.Defence + alliance);
    state.waveOffset[alliance] = randomBelow(state, 0x1_0000);
    state.flankChoice[alliance] = randomBelow(state, 0x1_0000);
  });
  raiseStructures(battle);
  setTimer(state, Timer.StatueRegen, 0);
}

function rebuildFromState(battle: Battle): void {
  const { state, crowd, inputs } = battle;
  clearCrowd(crowd);
  state.health.forEach((health, player) => {
    if (health > 0)
      sit(crowd, state.tile[player]!, state.seat[player]!, player, battle.allianceOf[player]!);
  });
  refreshStructures(battle, battle.arena.structures);
  refreshGroups(battle);
  battle.front = undefined;
  battle.nextInput = inputs.filter(({ tick }) => tick < tickOf(state)).length;
}

function deploy(battle: Battle, group: BattleGroup): void {
  const { size, start } = group.setup;
  const tiles = start ? groundAround(battle.arena, start, size) : spawnOf(battle, group.alliance);
  for (let player = group.first; player < group.first + size; player++) {
    enter(battle, player, tiles);
    schedule(battle.state, player, randomBelow(battle.state, TICKS_PER_SECOND));
  }
}

/** The nearest tiles that a walk from the point reaches. */
function groundAround(arena: Arena, point: Point, count: number): Tile[] {
  const tiles = new Set([nearestTileWhere(tileOf(point), (tile) => isClearGround(arena, tile))]);
  for (const tile of tiles) {
    if (tiles.size >= count) break;
    for (const step of DIRECTION_STEP)
      if (isClearGround(arena, tile + step)) tiles.add(tile + step);
  }
  return [...tiles];
}
