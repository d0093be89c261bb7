import {
  layoutWhere,
  refreshLayout,
  raiseStructures,
  refreshStructures,
} from './mechanics/structures';
import { switchesOf } from '../server-switches';
import { createPlayers } from './players';
import { masterOf, takeSide } from './mechanics/crown';
import { countInBlock, blockOf, clearCrowd, createCrowd, sit } from './crowd';
import { groundAround, type Arena } from './arena';
import { playersOf, createGroups, type BattleGroup } from './group';
import { roomAmong } from './placing';
import { roomAtHome, enter } from './mechanics/respawn';
import { NONE, tickOf } from './state';
import { Side } from '../sides';
import { nearestTileWhere, tileOf } from '../map/tiles';
import type { Input } from '../model/command';
import type { Scenario } from '../scenario';
import { TICKS_PER_SECOND } from '../time';
import type { Battle } from './battle';
import { randomBelow, seedRandom } from './random';
import { createSight } from './sight';
import { createState } from './columns';
import { schedule, setTimer, Timer } from './wheel';

export function minutesOf({ data }: Pick<Arena, 'data'>, { minutes }: Scenario): number {
  return minutes ?? data.siege.battleMinutes;
}

/** The scenario must have no problems, and the arena must come from its map and structures. */
export function createBattle(arena: Arena, scenario: Scenario, inputs: Input[] = []): Battle {
  const switches = switchesOf(arena.data, scenario);
  const groups = createGroups(arena.data, scenario);
  const players = createPlayers(arena.data, scenario, switches, groups);
  const { fighters, groupOf, allianceOf, partyFirst, partyEnd, jobs } = players;
  const state = createState({
    players: fighters.length,
    structures: arena.structures.length,
    spots: arena.spots.length,
  });
  const battle: Battle = {
    arena,
    scenario,
    inputs,
    calls: [],
    endTick: minutesOf(arena, scenario) * 60 * TICKS_PER_SECOND,
    state,
    events: [],
    switches,
    groups,
    fighters,
    groupOf,
    allianceOf,
    partyFirst,
    partyEnd,
    jobs,
    masters: scenario.alliances.map((_, alliance) => masterOf(players, alliance)),
    crowd: createCrowd(arena.data.model.tileCapacity),
    sight: createSight(arena.walkable),
    closedGates: [],
    layout: layoutWhere({ arena, switches }, () => true),
    errandDestinations: [],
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
    state.flankChoice[alliance] = randomBelow(state, 0x1_0000);
  });
  raiseStructures(battle);
  setTimer(state, Timer.StatueRegen, 0);
}

function rebuildFromState(battle: Battle): void {
  const { state, crowd, inputs } = battle;
  clearCrowd(crowd);
  state.health.forEach((health, player) => {
    if (health === 0) return;
    const [tile, alliance] = [state.tile[player]!, battle.allianceOf[player]!];
    sit(crowd, tile, state.seat[player]!, player, alliance);
    countInBlock(crowd, blockOf(tile), alliance, 1);
  });
  refreshStructures(battle, battle.arena.structures);
  refreshLayout(battle);
  battle.nextInput = inputs.filter(({ tick }) => tick < tickOf(state)).length;
}

function deploy(battle: Battle, group: BattleGroup): void {
  const { arena, state } = battle;
  const { start } = group.setup;
  const centre = start && nearestTileWhere(tileOf(start), (tile) => arena.isClear[tile] === 1);
  const tiles = centre === undefined ? [] : groundAround(arena, [centre], group.size);
  for (const player of playersOf(group)) {
    const atStart = tiles.length > 0 ? roomAmong(battle, player, tiles) : NONE;
    enter(battle, player, atStart === NONE ? roomAtHome(battle, player) : atStart);
    schedule(state, player, randomBelow(state, TICKS_PER_SECOND));
  }
}
