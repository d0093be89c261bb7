import { MOST_ALLIANCES } from '../../model/fields';
import { MAP_SIZE, type Tile, tileOf, distanceBetween } from '../../map/tiles';
import type { Battle } from '../battle';
import { type BattleGroup, playersOf } from '../group';
import { type Destination, destinationAt, isBarredFrom } from '../destinations';
import type { Job } from '../../model/forces';
import { NONE } from '../state';
import { Order } from '../../model/command';
import { isLocked } from './statues';
import { lowestBy } from '../../../lists';

// An errand takes one player from the group's marker: to a spot, a life stone's place or a catapult.

/** Each catapult has its own, from `Catapult` up. */
export const Errand = { None: 0, Switch1: 1, Switch2: 2, Crown: 3, Stone: 4, Catapult: 5 } as const;

export const ERRAND_COLUMNS = { errand: [Uint8Array, 'players'] } as const;

const SPOT_ERRANDS: Partial<Record<Job, number>> = {
  'switch-1': Errand.Switch1,
  'switch-2': Errand.Switch2,
  crown: Errand.Crown,
};

export function errandDestination(battle: Battle, alliance: number, errand: number): Destination {
  const order = errand <= Errand.Crown ? Order.Attack : Order.Wait;
  return (battle.errandDestinations[errand * MOST_ALLIANCES + alliance] ??= destinationAt(
    battle,
    alliance,
    order,
    placeOf(battle, alliance, errand),
    0,
  ));
}

function placeOf({ arena, state }: Battle, alliance: number, errand: number): Tile {
  if (errand >= Errand.Catapult) return tileOf(arena.field.catapults![errand - Errand.Catapult]!);
  if (errand === Errand.Stone) return state.stoneGoal[alliance]!;
  // A city has no switches.
  return (
    (errand === Errand.Crown ? undefined : arena.spots[errand - Errand.Switch1]) ??
    arena.spots.at(-1)!
  );
}

/** A player with a spot to hold marches with the group until the way to it is open. */
export function takeUpSpotJob(
  battle: Battle,
  player: number,
  { alliance, attacking }: BattleGroup,
): void {
  const { state } = battle;
  const isMaster =
    battle.switches.masterTakesCrown && attacking && battle.masters[alliance] === player;
  const job = isMaster ? 'crown' : battle.jobs[player];
  const errand = job && SPOT_ERRANDS[job];
  if (!errand || state.errand[player]! > Errand.Crown) return;
  const isShutOut =
    attacking &&
    (isLocked(battle) ||
      isBarredFrom(errandDestination(battle, alliance, errand), state.tile[player]!));
  state.errand[player] = isShutOut ? Errand.None : errand;
}

/** Who in the group runs an errand to a place: the one with that job, or else the nearest who is free. */
export function runnerFor(
  { state, jobs, masters }: Battle,
  group: BattleGroup,
  job: Job,
  place: Tile,
): number {
  const unsuited = (player: number): number => {
    const isBusy = jobs[player] || state.errand[player] !== Errand.None || masters.includes(player);
    const standing =
      jobs[player] === job && state.errand[player] === Errand.None ? 0 : isBusy ? 2 : 1;
    return standing * MAP_SIZE + distanceBetween(state.tile[player]!, place);
  };
  return lowestBy(playersOf(group), unsuited) ?? NONE;
}

/** Calls back those of the groups' players whose errand passes the test. */
export function endErrands(
  { state }: Battle,
  groups: BattleGroup[],
  ends: (errand: number) => boolean,
): void {
  for (const player of groups.flatMap(playersOf)) {
    if (ends(state.errand[player]!)) state.errand[player] = Errand.None;
  }
}
