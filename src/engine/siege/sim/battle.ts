import type { Players } from './players';
import type { ServerSwitches } from '../../data/fighter-schema';
import type { Layout } from './routes';
import type { Destination } from './destinations';
import type { Input } from '../model/command';
import type { Scenario } from '../scenario';
import { secondOf } from '../time';
import type { Arena, ArenaStructure } from './arena';
import type { Crowd } from './crowd';
import type { BattleEvent, UntimedEvent } from '../model/event';
import type { PhaseCall } from '../script-timing';
import type { Sight } from './sight';
import type { BattleGroup } from './group';
import { tickOf, type State } from './state';
import type { Front } from '../commander/front';

/** A running battle. Only `state` matters to its future: the rest is fixed, or follows from it. */
export interface Battle extends Players {
  readonly arena: Arena;
  /** May be swapped for one that differs only in its scripts and names. */
  scenario: Scenario;
  /** In order of their ticks. More may be added, for ticks to come. */
  readonly inputs: Input[];
  /** As with inputs, more may be added for seconds to come. */
  calls: PhaseCall[];
  readonly endTick: number;
  readonly state: State;
  /** What has happened since the battle was made or last restored. */
  readonly events: BattleEvent[];

  readonly switches: ServerSwitches;
  readonly groups: BattleGroup[];
  /** Each alliance's master, or NONE. */
  readonly masters: number[];

  readonly crowd: Crowd;
  readonly sight: Sight;
  /** Those that stop a teleport. */
  closedGates: ArenaStructure[];
  layout: Layout;
  /** By alliance and errand, worked out when first needed. */
  errandDestinations: (Destination | undefined)[];
  /** The built-in commander's reading of the map, until the next structure falls. */
  front: Front | undefined;
  nextInput: number;
}

export function record({ events, state }: Battle, event: UntimedEvent): void {
  events.push({ second: secondOf(tickOf(state)), ...event });
}
