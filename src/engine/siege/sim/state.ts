import { MOST_MARKER_SLOTS } from '../../data/siege-schema';
import { Side } from '../sides';
import { MOST_ALLIANCES } from '../model/fields';
import type { COLUMNS } from './columns';

/** No player, tile, structure or alliance. */
export const NONE = -1;
/** Bystanders are kept as a fifth alliance with no side. */
export const BYSTANDERS = MOST_ALLIANCES;
export const ALLIANCE_COUNT = MOST_ALLIANCES + 1;
export const GROUP_COUNT = MOST_ALLIANCES * MOST_MARKER_SLOTS + 1;

export const Activity = {
  Resting: 0,
  Walking: 1,
  HeldUp: 2,
  Striking: 3,
  Holding: 4,
  Healing: 5,
  Pushing: 6,
  Teleporting: 7,
  AwaitingLift: 8,
  Summoning: 9,
  Firing: 10,
} as const;

/** Who placed a marker. */
export const Leader = { Nobody: 0, BuiltIn: 1, Person: 2 } as const;

/** All that changes in a battle, as views of one buffer: a checkpoint is a copy of `bytes`. */
export type State = {
  readonly [Name in keyof typeof COLUMNS]: (typeof COLUMNS)[Name][0]['prototype'];
} & { readonly bytes: Uint8Array<ArrayBuffer> };

export function groupIndex(alliance: number, group: number): number {
  return alliance * MOST_MARKER_SLOTS + group - 1;
}

export function tickOf(state: State): number {
  return state.tick[0]!;
}

export function defenderOf({ side }: State): number {
  return side.indexOf(Side.Defence);
}

/** Two 32-bit FNV-style lanes over the whole state, in hexadecimal. */
export function hashOf({ bytes }: State): string {
  let low = 0x811c_9dc5;
  let high = 0x1b87_3593;
  for (const word of new Int32Array(bytes.buffer)) {
    low = Math.imul(low ^ word, 0x0100_0193);
    high = Math.imul(high ^ (low >>> 15), 0x85eb_ca6b) + word;
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
