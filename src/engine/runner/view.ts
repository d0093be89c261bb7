import type { Point } from '../siege/map/tiles';
import type { OrderKind } from '../siege/orders';
import type { TeleportSkill } from '../siege/teleport';

/**
 * A moment of a siege, as a screen draws it. Whatever the game's own feed does not tell is optional:
 * identity, health, enemies and the state of gates. `alliance` is a place in the scenario's list.
 */
export interface SiegeView {
  /** Simulated time, with tenths. */
  second: number;
  players: PlayersView;
  /** One for each of the battlefield's structures, in its order. */
  structures: StructureView[];
  markers: MarkerView[];
  teleports: TeleportView[];
  alliances?: AllianceView[];
  crown?: CrownView;
  /** Set once the battle is over. */
  winner?: number;
}

/** The living, as parallel arrays. */
export interface PlayersView {
  /** The second at which they stood here. */
  asOf: number;
  x: Uint8Array;
  y: Uint8Array;
  details?: PlayerDetails;
}

export interface PlayerDetails {
  id: Uint16Array;
  /** Tells apart those who share a tile. */
  seat: Uint8Array;
  /** BYSTANDERS for those without a side. */
  alliance: Uint8Array;
  group: Uint8Array;
  healthPercent: Uint8Array;
  activity: Uint8Array;
  isTeleporter: Uint8Array;
  isOutlaw: Uint8Array;
}

export interface StructureView {
  standing?: boolean;
  health?: number;
  maxHealth?: number;
  open?: boolean;
  fellAt?: number;
}

export interface MarkerView extends Point {
  alliance: number;
  group: number;
  order: OrderKind;
  builtIn?: boolean;
}

export interface TeleportView {
  second: number;
  alliance: number;
  skill: TeleportSkill;
  from: Point;
  to: Point;
  /** The id of the closed gate that stopped it. */
  blockedBy?: number;
}

export interface AllianceView {
  side: number;
  groups: GroupView[];
}

export interface GroupView {
  alive: number;
  /** Its largest knot of players, and how many are in it. */
  knot?: Point & { count: number };
}

export interface CrownView {
  progressSeconds: number;
  locked: boolean;
  /** The alliance that holds each switch, and last the crown. */
  holders: (number | undefined)[];
}
