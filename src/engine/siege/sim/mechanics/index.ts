import { errandsView } from './errand-orders';
import { ARRIVAL_COLUMNS, checkArrivals } from './arrivals';
import { BUFF_COLUMNS } from './buffs';
import {
  CATAPULT_COLUMNS,
  orderCatapult,
  ceaseFire,
  landShot,
  shotsView,
  workCatapult,
} from './catapults';
import { ERRAND_COLUMNS, Errand } from './errands';
import {
  LIFE_STONE_COLUMNS,
  sendStone,
  healAtStones,
  lifeStonesView,
  putStoneDown,
} from './life-stones';
import { POTION_COLUMNS } from './potions';
import { SUMMONS_COLUMNS } from './summons';
import { WOUND_COLUMNS } from './wounds';
import { groupIndex } from '../state';
import { tileOf } from '../../map/tiles';
import { PASSED } from '../pace';
import type { Destination } from '../destinations';
import type { Command } from '../../model/command';
import type { SiegeView } from '../../model/view';
import type { Battle } from '../battle';
import { Timer } from '../wheel';
import { COMBAT_COLUMNS } from './combat';
import { checkCrown, CROWN_COLUMNS, crownView } from './crown';
import { GATE_COLUMNS, operateGate } from './gates';
import { giveOrder, MARKER_COLUMNS, markersView, releaseGroup } from './markers';
import { checkSack } from './sack';
import { healStatues, STATUE_COLUMNS } from './statues';
import { STRUCTURE_COLUMNS, structuresView } from './structures';
import { TELEPORT_COLUMNS, teleportsView } from './teleport';
import { fireTowers, TOWER_COLUMNS } from './towers';

// The one place where the mechanics are joined to the simulator.

export const MECHANIC_COLUMNS = {
  ...ARRIVAL_COLUMNS,
  ...BUFF_COLUMNS,
  ...CATAPULT_COLUMNS,
  ...COMBAT_COLUMNS,
  ...CROWN_COLUMNS,
  ...ERRAND_COLUMNS,
  ...GATE_COLUMNS,
  ...LIFE_STONE_COLUMNS,
  ...MARKER_COLUMNS,
  ...POTION_COLUMNS,
  ...STATUE_COLUMNS,
  ...STRUCTURE_COLUMNS,
  ...SUMMONS_COLUMNS,
  ...TELEPORT_COLUMNS,
  ...TOWER_COLUMNS,
  ...WOUND_COLUMNS,
} as const;

/** A script's orders are `queued` under the rate limit; a live order has passed it already. */
export function obey(battle: Battle, alliance: number, command: Command, queued: boolean): void {
  switch (command.action) {
    case 'attack':
    case 'defend':
    case 'wait':
      return giveOrder(battle, alliance, command, queued);
    case 'release':
      return releaseGroup(battle, alliance, command.group);
    case 'open':
    case 'close':
      return operateGate(battle, alliance, command.gate, command.action === 'open');
    case 'catapult':
      return orderCatapult(battle, alliance, command);
    case 'cease-fire':
      return ceaseFire(battle, alliance, command.group);
    case 'life-stone':
      return sendStone(
        battle,
        battle.groups[groupIndex(alliance, command.group)]!,
        tileOf(command),
      );
    default:
      return command satisfies never;
  }
}

export function runMechanicsEachSecond(battle: Battle): void {
  checkCrown(battle);
  checkSack(battle);
  checkArrivals(battle);
  healAtStones(battle);
  fireTowers(battle);
}

export function runTimer(battle: Battle, timer: number): void {
  if (timer === Timer.StatueRegen) healStatues(battle);
  else landShot(battle, timer - Timer.Shot);
}

/** The errand's deed, if the player is in place for it. */
export function runErrand(
  battle: Battle,
  player: number,
  errand: number,
  destination: Destination,
): number {
  if (errand >= Errand.Catapult) return workCatapult(battle, player, errand - Errand.Catapult);
  return errand === Errand.Stone ? putStoneDown(battle, player, destination) : PASSED;
}

/** With what was done since `sinceTick`, for things that show briefly. */
export function mechanicsView(
  battle: Battle,
  sinceTick: number,
): Required<Omit<SiegeView, 'second' | 'players' | 'alliances' | 'winner'>> {
  return {
    structures: structuresView(battle),
    markers: markersView(battle),
    teleports: teleportsView(battle, sinceTick),
    crown: crownView(battle),
    shots: shotsView(battle, sinceTick),
    lifeStones: lifeStonesView(battle),
    errands: errandsView(battle),
  };
}
