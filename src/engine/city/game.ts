import type { Site } from './buildings';
import type { GuildMembers } from './permissions';
import type { Guild, PlacedBuilding } from './plan';
import type { ProblemCode } from './problem';
import type { PlanRect, PlanTile } from './tiles';

export interface Rubble extends PlanRect {
  building: PlacedBuilding;
  /** The second at which it is gone. */
  until: number;
}

export interface StandingCity {
  plot: string;
  cityRank: number;
  sites: readonly Site[];
  rubble: readonly Rubble[];
}

/** One guild's world, as actions see it. Actions never change it; they give a new one. */
export interface Game extends GuildMembers {
  seconds: number;
  gold: number;
  guild?: Guild;
  city?: StandingCity;
}

export interface Actor {
  character: string;
  /** Where the character stands, in world tiles. Only planting the Cornerstone checks it. */
  at?: PlanTile & { zone: string };
}

/** `x` and `z` are a building's lowest corner. */
export type GameAction =
  | { action: 'charter'; guild: Guild }
  | { action: 'plant'; plot: string }
  | { action: 'rank-up' }
  | { action: 'build'; type: string; x: number; z: number }
  | { action: 'upgrade'; x: number; z: number }
  | { action: 'demolish'; x: number; z: number }
  | { action: 'wait'; seconds: number };

export interface Refusal {
  code:
    | ProblemCode
    | 'not-allowed'
    | 'already-done'
    | 'no-city'
    | 'not-on-plot'
    | 'no-building'
    | 'rubble'
    | 'not-enough-gold';
  message: string;
  /** For rubble: how long until it is gone. */
  seconds?: number;
}

/** What an action would change and cost, whether or not there is gold for it. A refund is negative. */
export interface ActionEffect {
  change: Partial<Game>;
  gold: number;
}

export function isRefusal<T extends object>(result: T | Refusal): result is Refusal {
  return 'code' in result;
}
