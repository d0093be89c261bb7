import { seenTileOf } from './strides';
import { type State, Activity, NONE, defenderOf, tickOf } from './state';
import { sumOf } from '../../lists';
import { isOver } from './advance';
import type { Battle } from './battle';
import { groupsOf, type BattleGroup } from './group';
import { distanceBetween, xOf, yOf, type Tile } from '../map/tiles';
import { TICKS_PER_SECOND } from '../time';
import type { GroupView, PlayersView, SiegeView } from '../model/view';
import { mechanicsView } from './mechanics';

const KNOT_RADIUS = 10;
const KNOT_SAMPLES = 8;

/** Everything, with the teleports of the last `trailSeconds`. */
export function fullView(battle: Battle, trailSeconds: number): SiegeView {
  const { state, scenario } = battle;
  return {
    second: tickOf(state) / TICKS_PER_SECOND,
    players: playersView(battle),
    ...mechanicsView(battle, tickOf(state) - trailSeconds * TICKS_PER_SECOND),
    alliances: scenario.alliances.map(({ groups }, alliance) => ({
      side: state.side[alliance]!,
      groups: groupsOf(battle, alliance)
        .slice(0, groups.length)
        .map((group) => groupView(battle, group)),
    })),
    winner: isOver(battle) ? defenderOf(state) : undefined,
  };
}

function playersView(battle: Battle): PlayersView {
  const { state, groups, groupOf, fighters } = battle;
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
  const group = (player: number): BattleGroup => groups[groupOf[player]!]!;
  return {
    asOf: tickOf(state) / TICKS_PER_SECOND,
    x: column((player) => xOf(seenTileOf(battle, player))),
    y: column((player) => yOf(seenTileOf(battle, player))),
    details: {
      id,
      seat: column((player) => state.seat[player]!),
      alliance: column((player) => group(player).alliance),
      group: column((player) => group(player).number),
      healthPercent: column((player) =>
        Math.ceil((100 * state.health[player]!) / fighters[player]!.maxHealth),
      ),
      shieldPercent: column((player) =>
        Math.ceil((100 * state.shield[player]!) / (fighters[player]!.maxShield || 1)),
      ),
      fighterClass: column((player) => fighters[player]!.classRow),
      aimedAt: id.map((player) => aimOf(state, player, fighters[player]!.reach)),
      activity: column((player) => state.activity[player]!),
      isTeleporter: column((player) => Number(fighters[player]!.teleports)),
      isOutlaw: column((player) => state.outlaw[player]!),
    },
  };
}

/** Whom the player strikes, pushes or heals. With nobody, the player's own id. */
function aimOf({ activity, target, patient, tile }: State, player: number, reach: number): number {
  if (activity[player] === Activity.Healing) return patient[player]!;
  const isFighting =
    activity[player] === Activity.Striking || activity[player] === Activity.Pushing;
  const other = target[player]!;
  if (!isFighting || other === NONE) return player;
  // Someone who batters a gate may have an eye on an enemy who is out of reach.
  return distanceBetween(tile[player]!, tile[other]!) <= reach + 1 ? other : player;
}

/** A group is often in two places, at the front and on its way back, so its mean position is in neither. */
function groupView({ state }: Battle, { first, size }: BattleGroup): GroupView {
  const tiles: Tile[] = [];
  for (let player = first; player < first + size; player++) {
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
