import type { Structure } from '../map/battlefield';
import type { Tile } from '../map/tiles';
import type { Input } from '../orders';
import type { Scenario } from '../scenario';
import { secondOf } from '../time';
import type { Arena } from './arena';
import type { Crowd } from './crowd';
import type { BattleEvent, Happening } from './events';
import type { Route } from './routes';
import type { Sight } from './sight';
import type { Squad } from './squad';
import { tickOf, type State } from './state';

/** Where the fight is, for the built-in commander. */
export interface Front {
  /** What the attackers need next: the nearest statues that lock the crown, else switches and crown. */
  objectives: Tile[];
  /** The gates or walls worth breaking now, each with the ground behind it. Empty if the way is open. */
  barriers: { marker: Tile; behind: Tile }[];
  locked: boolean;
  /** The attackers' way to the first objective, and a place on it to gather, short of the fight. */
  route: Route;
  rally: Tile;
}

/** A running battle. Only `state` matters to its future: the rest is fixed, or follows from it. */
export interface Battle {
  readonly arena: Arena;
  /** May be swapped for one that differs only in its scripts and names. */
  scenario: Scenario;
  /** In order of their ticks. More may be added, for ticks to come. */
  readonly inputs: Input[];
  readonly endTick: number;
  readonly state: State;
  /** What has happened since the battle was made or last restored. */
  readonly events: BattleEvent[];

  /** Where each side respawns, by its number. */
  readonly spawns: Tile[][];
  readonly squads: Squad[];
  readonly squadOf: Uint8Array;
  readonly allianceOf: Uint8Array;
  readonly isTeleporter: Uint8Array;

  readonly crowd: Crowd;
  readonly sight: Sight;
  closedGates: Structure[];
  /** The built-in commander's reading of the map, until the next structure falls. */
  front: Front | undefined;
  nextInput: number;
}

export function record({ events, state }: Battle, happening: Happening): void {
  events.push({ second: secondOf(tickOf(state)), ...happening });
}
