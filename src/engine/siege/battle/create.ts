import { Side } from '../kills';
import { DIRECTION_STEP, nearestTileWhere, tileOf, type Point, type Tile } from '../map/tiles';
import type { Input } from '../orders';
import type { Scenario } from '../scenario';
import { NEVER, TICKS_PER_SECOND } from '../time';
import { isClearGround, NONE, type Arena } from './arena';
import type { Battle } from './battle';
import { clearCrowd, createCrowd, sit } from './crowd';
import { takeSide } from './crown';
import { refreshFixtures } from './fixtures';
import { refreshSquads } from './legs';
import { randomBelow, seedRandom } from './random';
import { enter, spawnOf, spawnsBySide } from './respawn';
import { createSight } from './sight';
import { createSquads, type Squad } from './squad';
import { Counter, createState, tickOf } from './state';
import { schedule } from './wheel';

export function minutesOf({ data }: Pick<Arena, 'data'>, { minutes }: Scenario): number {
  return minutes ?? data.siege.battleMinutes;
}

/** The scenario must have no problems, and the arena must come from its map and structures. */
export function createBattle(arena: Arena, scenario: Scenario, inputs: Input[] = []): Battle {
  const squads = createSquads(arena, scenario);
  const members = squads.flatMap((squad) => Array.from({ length: squad.group.size }, () => squad));
  const battle: Battle = {
    arena,
    scenario,
    inputs,
    endTick: minutesOf(arena, scenario) * 60 * TICKS_PER_SECOND,
    state: createState({
      players: members.length,
      fixtures: arena.fixtures.length,
      spots: arena.spots.length,
    }),
    events: [],
    spawns: spawnsBySide(arena, scenario.alliances.length - 1),
    squads,
    squadOf: Uint8Array.from(members, ({ index }) => index),
    allianceOf: Uint8Array.from(members, ({ alliance }) => alliance),
    isTeleporter: Uint8Array.from(members, (squad, player) => Number(teleports(squad, player))),
    crowd: createCrowd(arena.data.model.tileCapacity),
    sight: createSight(arena.walkable),
    closedGates: [],
    front: undefined,
    nextInput: 0,
  };
  setOpeningState(battle);
  rebuildFromState(battle);
  for (const squad of squads) deploy(battle, squad);
  return battle;
}

/** Puts the battle back to a copy of `state.bytes` that was taken from it, or from its twin. */
export function restoreBattle(battle: Battle, checkpoint: Uint8Array): void {
  battle.state.bytes.set(checkpoint);
  battle.events.length = 0;
  rebuildFromState(battle);
}

/** Spread evenly through the group, so that as many parties as possible have one. */
function teleports({ first, teleporterPercent }: Squad, player: number): boolean {
  return ((player - first + 1) * teleporterPercent) % 100 < teleporterPercent;
}

function setOpeningState({ state, scenario, arena }: Battle): void {
  seedRandom(state, scenario.seed);
  state.counters[Counter.FirstCapture] = NEVER;
  state.firstAttacked.fill(NEVER);
  state.firstDefended.fill(NEVER);
  state.musterTick.fill(NEVER);
  state.lastOrderMs.fill(-NEVER);
  state.wheel.fill(NONE);
  state.holder.fill(NONE);
  scenario.alliances.forEach((_, alliance) => {
    takeSide(state, alliance, Side.Defence + alliance);
    state.waveOffset[alliance] = randomBelow(state, 0x1_0000);
    state.whim[alliance] = randomBelow(state, 0x1_0000);
  });
  for (const { index, maxHealth, destroyed } of arena.fixtures) {
    state.fixtureHealth[index] = destroyed ? 0 : maxHealth;
    state.fellTick[index] = destroyed ? -1 : NEVER;
  }
}

function rebuildFromState(battle: Battle): void {
  const { state, crowd, inputs } = battle;
  clearCrowd(crowd);
  state.health.forEach((health, player) => {
    if (health > 0)
      sit(crowd, state.tile[player]!, state.seat[player]!, player, battle.allianceOf[player]!);
  });
  refreshFixtures(battle, battle.arena.fixtures);
  refreshSquads(battle);
  battle.front = undefined;
  battle.nextInput = inputs.filter(({ tick }) => tick < tickOf(state)).length;
}

function deploy(battle: Battle, squad: Squad): void {
  const { size, start } = squad.group;
  const tiles = start ? groundAround(battle.arena, start, size) : spawnOf(battle, squad.alliance);
  for (let player = squad.first; player < squad.first + size; player++) {
    enter(battle, player, squad, tiles);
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
