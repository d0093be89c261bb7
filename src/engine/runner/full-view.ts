import { sumOf } from '../lists';
import { isOver } from '../siege/battle/advance';
import { NONE } from '../siege/battle/arena';
import type { Battle } from '../siege/battle/battle';
import { isLocked } from '../siege/battle/crown';
import type { Squad } from '../siege/battle/squad';
import {
  BYSTANDERS,
  Counter,
  defenderOf,
  Leader,
  TELEPORTS_KEPT,
  tickOf,
} from '../siege/battle/state';
import { squadsOf } from '../siege/command/markers';
import { distanceBetween, pointOf, xOf, yOf, type Tile } from '../siege/map/tiles';
import { ORDER_KINDS } from '../siege/orders';
import { NEVER, secondOf, TICKS_PER_SECOND } from '../siege/time';
import type {
  GroupView,
  MarkerView,
  PlayersView,
  SiegeView,
  StructureView,
  TeleportView,
} from './view';

const KNOT_RADIUS = 10;
const KNOT_SAMPLES = 8;

/** Everything, with the teleports of the last `trailSeconds`. */
export function fullView(battle: Battle, trailSeconds: number): SiegeView {
  const { state, scenario, allianceOf } = battle;
  return {
    second: tickOf(state) / TICKS_PER_SECOND,
    players: playersOf(battle),
    structures: structuresOf(battle),
    markers: markersOf(battle),
    teleports: teleportsSince(battle, tickOf(state) - trailSeconds * TICKS_PER_SECOND),
    alliances: scenario.alliances.map(({ groups }, alliance) => ({
      side: state.side[alliance]!,
      groups: squadsOf(battle, alliance)
        .slice(0, groups.length)
        .map((squad) => groupOf(battle, squad)),
    })),
    crown: {
      progressSeconds: state.counters[Counter.CrownProgress]!,
      locked: isLocked(battle),
      holders: Array.from(state.holder, (player) =>
        player === NONE ? undefined : allianceOf[player],
      ),
    },
    winner: isOver(battle) ? defenderOf(state) : undefined,
  };
}

export function markersOf({ squads, state }: Battle): MarkerView[] {
  return squads
    .filter(
      ({ index, alliance }) => state.leader[index] !== Leader.Nobody && alliance !== BYSTANDERS,
    )
    .map(({ index, alliance, number }) => ({
      alliance,
      group: number,
      order: ORDER_KINDS[state.order[index]!]!,
      ...pointOf(state.marker[index]!),
      builtIn: state.leader[index] === Leader.BuiltIn,
    }));
}

function playersOf({ state, squads, squadOf, isTeleporter }: Battle): PlayersView {
  const everyone = new Uint16Array(state.health.length);
  let count = 0;
  for (let player = 0; player < everyone.length; player++) {
    if (state.health[player]! > 0) everyone[count++] = player;
  }
  const id = everyone.slice(0, count);
  const column = (read: (player: number) => number): Uint8Array => {
    const values = new Uint8Array(count);
    for (let row = 0; row < count; row++) values[row] = read(id[row]!);
    return values;
  };
  const squad = (player: number): Squad => squads[squadOf[player]!]!;
  return {
    asOf: tickOf(state) / TICKS_PER_SECOND,
    x: column((player) => xOf(state.tile[player]!)),
    y: column((player) => yOf(state.tile[player]!)),
    details: {
      id,
      seat: column((player) => state.seat[player]!),
      alliance: column((player) => squad(player).alliance),
      group: column((player) => squad(player).number),
      healthPercent: column((player) =>
        Math.ceil((100 * state.health[player]!) / squad(player).maxHealth),
      ),
      activity: column((player) => state.activity[player]!),
      isTeleporter: column((player) => isTeleporter[player]!),
      isOutlaw: column((player) => state.outlaw[player]!),
    },
  };
}

function structuresOf({ arena, state }: Battle): StructureView[] {
  return arena.fixtures.map(({ index, maxHealth }) => {
    const fellTick = state.fellTick[index]!;
    return {
      standing: state.fixtureHealth[index]! > 0,
      health: state.fixtureHealth[index],
      maxHealth,
      open: state.gateOpen[index] === 1,
      fellAt: fellTick === NEVER ? undefined : Math.max(secondOf(fellTick), 0),
    };
  });
}

function teleportsSince({ state }: Battle, tick: number): TeleportView[] {
  const lines: TeleportView[] = [];
  for (let line = 0; line < Math.min(state.counters[Counter.Teleports]!, TELEPORTS_KEPT); line++) {
    if (state.lineTick[line]! < tick) continue;
    lines.push({
      second: state.lineTick[line]! / TICKS_PER_SECOND,
      alliance: state.lineAlliance[line]!,
      skill: state.lineIsAlly[line] ? 'ally' : 'teleport',
      from: pointOf(state.lineFrom[line]!),
      to: pointOf(state.lineTo[line]!),
      blockedBy: state.lineGate[line] || undefined,
    });
  }
  return lines;
}

/** A group is often in two places, at the front and on its way back, so its mean position is in neither. */
function groupOf({ state }: Battle, { first, group }: Squad): GroupView {
  const tiles: Tile[] = [];
  for (let player = first; player < first + group.size; player++) {
    if (state.health[player]! > 0) tiles.push(state.tile[player]!);
  }
  let largest: Tile[] = [];
  for (let sample = 0; sample < tiles.length; sample += Math.ceil(tiles.length / KNOT_SAMPLES)) {
    const knot = tiles.filter((tile) => distanceBetween(tile, tiles[sample]!) <= KNOT_RADIUS);
    if (knot.length > largest.length) largest = knot;
  }
  const count = largest.length;
  const mean = (read: (tile: Tile) => number): number => Math.round(sumOf(largest, read) / count);
  return {
    alive: tiles.length,
    knot: count > 0 ? { x: mean(xOf), y: mean(yOf), count } : undefined,
  };
}
