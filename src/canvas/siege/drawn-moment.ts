import { groupColour, PLAYER_LOOKS } from '../../art/siege/looks';
import { MOST_MARKER_SLOTS } from '../../engine/data/siege-schema';
import type { SiegeView } from '../../engine/siege/model/view';
import type { Glides } from './glides';
import { tintOf, type Stamps } from './stamps';

/** The alliance that a feed's dots belong to, and the group to highlight. */
export interface Focus {
  alliance: number;
  group?: number;
}

/** What the parts of the fight are drawn from, in one frame. */
export interface DrawnMoment {
  stamps: Stamps;
  view: SiegeView;
  glides: Glides;
  focus: Focus;
  /** The rows of the players who are on the screen. */
  rows: number[];
  /** Runs on between two views, so that what flies does so smoothly. */
  second: number;
  /** Nothing flies or pulses: less motion was asked for, or the battle runs too fast to follow it. */
  isStill: boolean;
  /** Players are tokens, not dots. */
  isClose: boolean;
  /** A CSS pixel and a player, in tiles. */
  pixel: number;
  size: number;
}

export const ALLIANCE_TINTS = PLAYER_LOOKS.map(({ colour }) => tintOf(colour));

/** By alliance, then by a group's number. */
export const GROUP_TINTS = PLAYER_LOOKS.map((_, alliance) =>
  Array.from({ length: MOST_MARKER_SLOTS + 1 }, (__, group) =>
    tintOf(groupColour(alliance, group)),
  ),
);
