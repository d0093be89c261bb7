import { STRIDE_COLUMNS } from './strides';
import { NONE, ALLIANCE_COUNT, type State } from './state';
import { COMMANDER_COLUMNS } from '../commander/commander';
import { MECHANIC_COLUMNS } from './mechanics';
import { WHEEL_COLUMNS } from './wheel';

interface Counts {
  players: number;
  structures: number;
  spots: number;
}

/** One array of the state: its type, its length or what it has one entry for, and its opening value if not 0. */
type Column = readonly [
  View: {
    new (buffer: ArrayBuffer, offset: number, length: number): { fill(value: number): unknown };
    BYTES_PER_ELEMENT: number;
  },
  length: number | keyof Counts,
  opening?: number,
];

export const COLUMNS = {
  tick: [Int32Array, 1],
  random: [Int32Array, 1],
  side: [Uint8Array, ALLIANCE_COUNT],
  tile: [Uint16Array, 'players'],
  seat: [Uint8Array, 'players'],
  /** 0 while dead. */
  health: [Int32Array, 'players'],
  shield: [Int32Array, 'players'],
  /** The part of a tick that the player's last step or blow ran over. */
  carry: [Uint16Array, 'players'],
  choreTick: [Int32Array, 'players'],
  /** When a player who saw no enemy next looks for one. */
  lookTick: [Int32Array, 'players'],
  /** Whom a party is asked to strike, kept at its first player. */
  called: [Int16Array, 'players', NONE],
  target: [Int16Array, 'players'],
  activity: [Uint8Array, 'players'],
  /** The direction in which a held-up player wants to go. */
  heading: [Uint8Array, 'players'],
  ...STRIDE_COLUMNS,
  ...WHEEL_COLUMNS,
  ...MECHANIC_COLUMNS,
  ...COMMANDER_COLUMNS,
} as const;

export function createState(counts: Counts): State {
  let size = 0;
  const placed = Object.entries<Column>(COLUMNS).map(([name, [View, count, opening = 0]]) => {
    const length = typeof count === 'string' ? counts[count] : count;
    const offset = size;
    size += Math.ceil((length * View.BYTES_PER_ELEMENT) / 8) * 8;
    return { name, View, offset, length, opening };
  });
  const buffer = new ArrayBuffer(size);
  // Defined one by one, every state has the same fast shape. V8 gives each spread copy a shape of
  // its own, and keeps an object that is assigned key by key as a slow dictionary.
  const state = { bytes: new Uint8Array(buffer) };
  for (const { name, View, offset, length, opening } of placed) {
    const value = new View(buffer, offset, length).fill(opening);
    Object.defineProperty(state, name, { value, enumerable: true });
  }
  return state as State;
}
