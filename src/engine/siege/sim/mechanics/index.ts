import type { Command } from '../../model/command';
import type { SiegeView } from '../../model/view';
import type { Battle } from '../battle';
import { Timer } from '../wheel';
import { COMBAT_COLUMNS } from './combat';
import { checkCrown, CROWN_COLUMNS, crownView } from './crown';
import { GATE_COLUMNS, operateGate } from './gates';
import { giveOrder, MARKER_COLUMNS, markersOf, releaseGroup } from './markers';
import { RESPAWN_COLUMNS } from './respawn';
import { healStatues, STATUE_COLUMNS } from './statues';
import { STRUCTURE_COLUMNS, structuresView } from './structures';
import { TELEPORT_COLUMNS, teleportsView } from './teleport';
import { fireTowers, TOWER_COLUMNS } from './towers';

// The one place where the mechanics are joined to the simulator.

export const MECHANIC_COLUMNS = {
  ...COMBAT_COLUMNS,
  ...CROWN_COLUMNS,
  ...GATE_COLUMNS,
  ...MARKER_COLUMNS,
  ...RESPAWN_COLUMNS,
  ...STATUE_COLUMNS,
  ...STRUCTURE_COLUMNS,
  ...TELEPORT_COLUMNS,
  ...TOWER_COLUMNS,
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
    default:
      return command satisfies never;
  }
}

export function runMechanicsEachSecond(battle: Battle): void {
  checkCrown(battle);
  fireTowers(battle);
}

export function runTimer(battle: Battle, timer: number): void {
  if (timer === Timer.StatueRegen) healStatues(battle);
}

/** With what was done since `sinceTick`, for things that show briefly. */
export function mechanicsView(
  battle: Battle,
  sinceTick: number,
): Required<Omit<SiegeView, 'second' | 'players' | 'alliances' | 'winner'>> {
  return {
    structures: structuresView(battle),
    markers: markersOf(battle),
    teleports: teleportsView(battle, sinceTick),
    crown: crownView(battle),
  };
}
