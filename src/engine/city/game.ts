import type { Site } from './buildings';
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

export interface Account {
  name: string;
  characters: readonly string[];
  /** Its role in the guild; none while it is in no guild. */
  role?: string;
}

export interface GuildMembers {
  accounts: readonly Account[];
  /** Left out, the game data's default holds. */
  officersMayBuild?: boolean;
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
export type BuildingAction =
  | { action: 'build'; type: string; x: number; z: number }
  | { action: 'upgrade'; x: number; z: number }
  | { action: 'demolish'; x: number; z: number };

export type GameAction =
  | BuildingAction
  | { action: 'charter'; guild: Guild }
  | { action: 'plant'; plot: string }
  | { action: 'rank-up' }
  | { action: 'wait'; seconds: number };

const IS_ABOUT_A_BUILDING: Record<GameAction['action'], boolean> = {
  charter: false,
  plant: false,
  'rank-up': false,
  build: true,
  upgrade: true,
  demolish: true,
  wait: false,
};

export function isAboutABuilding<T extends GameAction>(action: T): action is T & BuildingAction {
  return IS_ABOUT_A_BUILDING[action.action];
}

export interface Refusal {
  allowed?: false;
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
  allowed: true;
  change: Partial<Game>;
  gold: number;
}
