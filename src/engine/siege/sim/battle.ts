import type { Tile } from '../map/tiles';
import type { Input } from '../model/command';
import type { Scenario } from '../scenario';
import { secondOf } from '../time';
import type { Arena, ArenaStructure } from './arena';
import type { Crowd } from './crowd';
import type { BattleEvent, UntimedEvent } from '../model/event';
import type { Sight } from './sight';
import type { BattleGroup } from './group';
import { tickOf, type State } from './state';
import type { Front } from '../commander/front';
import type { Fighter } from './fighter';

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
  readonly groups: BattleGroup[];
  readonly groupOf: Uint8Array;
  readonly allianceOf: Uint8Array;
  readonly fighters: Fighter[];

  readonly crowd: Crowd;
  readonly sight: Sight;
  closedGates: ArenaStructure[];
  /** The built-in commander's reading of the map, until the next structure falls. */
  front: Front | undefined;
  nextInput: number;
}

export function record({ events, state }: Battle, event: UntimedEvent): void {
  events.push({ second: secondOf(tickOf(state)), ...event });
}
