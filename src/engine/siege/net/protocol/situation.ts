import { seenTileOf } from '../../sim/strides';
import { markersView } from '../../sim/mechanics/markers';
import type { MarkerView } from '../../model/view';
import { isOver } from '../../sim/advance';
import { NONE, tickOf } from '../../sim/state';
import type { Battle } from '../../sim/battle';
import { isLocked } from '../../sim/mechanics/statues';
import { isBarring } from '../../sim/mechanics/structures';
import { pointOf, type Point, type Rect } from '../../map/tiles';
import { secondOf, TICKS_PER_SECOND } from '../../time';
import type { MapStructure } from './packets';

/** BB counts its entries in one byte. */
const MOST_MAP_STRUCTURES = 255;

/** What the game's small packets tell of a battle, for all sides. It can cross to another thread. */
export interface Situation {
  running: boolean;
  secondsLeft: number;
  alliances: { name: string; side: number }[];
  captures: number;
  /** A destroyed gate counts as open. */
  gates: { id: number; area: Rect; open: boolean; hasFallen: boolean }[];
  locked: boolean;
  /** The alliance on each switch. */
  switches: (number | undefined)[];
  markers: MarkerView[];
}

export interface Snapshot {
  /** For each alliance. */
  players: Point[][];
  structures: MapStructure[];
}

export function situationOf(battle: Battle): Situation {
  const { arena, state, scenario, allianceOf } = battle;
  return {
    running: !isOver(battle),
    secondsLeft: secondOf(battle.endTick - tickOf(state)),
    alliances: scenario.alliances.map(({ name }, index) => ({ name, side: state.side[index]! })),
    captures: state.captures.reduce((sum, captures) => sum + captures, 0),
    gates: arena.gates.map((gate) => ({
      id: gate.id,
      area: arena.field.structures[gate.index]!.area,
      open: !isBarring(state, gate),
      hasFallen: state.structureHealth[gate.index] === 0,
    })),
    locked: isLocked(battle),
    switches: Array.from(state.holder.subarray(0, -1), (player) =>
      player === NONE ? undefined : allianceOf[player],
    ),
    markers: markersView(battle),
  };
}

/** The tick of the latest snapshot up to `tick`. None is taken once the battle is over. */
export function snapshotTick({ arena, endTick }: Battle, tick: number): number {
  const latest = Math.min(tick, endTick - 1);
  return latest - (latest % (arena.data.siege.snapshotSeconds * TICKS_PER_SECOND));
}

/** Past the limit, those who joined first are shown. */
export function snapshotOf(battle: Battle): Snapshot {
  const { arena, state, scenario, allianceOf } = battle;
  const players = scenario.alliances.map((): Point[] => []);
  state.health.forEach((health, player) => {
    const own = players[allianceOf[player]!];
    if (health > 0 && own && own.length < arena.data.siege.snapshotPlayers)
      own.push(pointOf(seenTileOf(battle, player)));
  });
  const structures = [...arena.gates, ...arena.statues]
    .filter(({ index }) => state.structureHealth[index]! > 0)
    .slice(0, MOST_MAP_STRUCTURES)
    .map(({ isGate, x, y }): MapStructure => ({
      kind: isGate ? 'gate' : 'statue',
      x,
      y,
    }));
  return { players, structures };
}
