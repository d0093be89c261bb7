import { MOST_MARKER_SLOTS } from '../../data/siege-schema';
import { Side } from '../kills';
import { MAP_SIZE } from '../map/tiles';
import { MOST_ALLIANCES } from '../scenario';

/** Bystanders are kept as a fifth alliance with no side. */
export const BYSTANDERS = MOST_ALLIANCES;
export const SQUAD_COUNT = MOST_ALLIANCES * MOST_MARKER_SLOTS + 1;
export const WHEEL_TICKS = 256;
export const TELEPORTS_KEPT = 128;
/** The map of deaths has a cell for each 2 × 2 tiles. */
export const HEAT_CELL = 2;
export const HEAT_SIZE = MAP_SIZE / HEAT_CELL;

/** Places in `counters`. */
export const Counter = {
  Tick: 0,
  Random: 1,
  CrownProgress: 2,
  FirstCapture: 3,
  Teleports: 4,
  Deaths: 5,
  OrdersQueued: 6,
} as const;

export const Activity = { Resting: 0, Walking: 1, HeldUp: 2, Striking: 3, Holding: 4 } as const;

/** Who placed a marker. */
export const Leader = { Nobody: 0, BuiltIn: 1, Person: 2 } as const;

interface Counts {
  players: number;
  fixtures: number;
  spots: number;
}

/** The arrays of a state, grouped by what indexes them. */
const LAYOUT = {
  counters: [Int32Array, Object.keys(Counter).length],
  /** The first player due on each tick; `nextDue` chains the rest. */
  wheel: [Int16Array, WHEEL_TICKS],
  deathsByCell: [Uint16Array, HEAT_SIZE * HEAT_SIZE],

  nextDue: [Int16Array, 'players'],
  tile: [Uint16Array, 'players'],
  seat: [Uint8Array, 'players'],
  /** 0 while dead. */
  health: [Int32Array, 'players'],
  target: [Int16Array, 'players'],
  activity: [Uint8Array, 'players'],
  outlaw: [Uint8Array, 'players'],
  respawnTick: [Int32Array, 'players'],
  teleportTick: [Int32Array, 'players'],
  ferryTick: [Int32Array, 'players'],

  leader: [Uint8Array, SQUAD_COUNT],
  order: [Uint8Array, SQUAD_COUNT],
  marker: [Uint16Array, SQUAD_COUNT],
  /** Set when the built-in commander has too few groups for the switches and crown, and splits one. */
  split: [Uint8Array, SQUAD_COUNT],
  queuedLeader: [Uint8Array, SQUAD_COUNT],
  queuedOrder: [Uint8Array, SQUAD_COUNT],
  queuedMarker: [Uint16Array, SQUAD_COUNT],
  queuedTurn: [Int32Array, SQUAD_COUNT],
  kills: [Int32Array, SQUAD_COUNT],
  losses: [Int32Array, SQUAD_COUNT],
  outlaws: [Int32Array, SQUAD_COUNT],
  hasJumped: [Uint8Array, SQUAD_COUNT],

  side: [Uint8Array, MOST_ALLIANCES + 1],
  lastOrderMs: [Int32Array, MOST_ALLIANCES + 1],
  firstAttacked: [Int32Array, MOST_ALLIANCES + 1],
  firstDefended: [Int32Array, MOST_ALLIANCES + 1],
  towerKills: [Int32Array, MOST_ALLIANCES + 1],
  captures: [Int32Array, MOST_ALLIANCES + 1],
  /** When the built-in commander began to gather its attackers; NEVER while they press on. */
  musterTick: [Int32Array, MOST_ALLIANCES + 1],
  waveOffset: [Int32Array, MOST_ALLIANCES + 1],
  /** A random number that the built-in commander's choices hang on. */
  whim: [Int32Array, MOST_ALLIANCES + 1],

  fixtureHealth: [Int32Array, 'fixtures'],
  fellTick: [Int32Array, 'fixtures'],
  damageTaken: [Float64Array, 'fixtures'],
  healed: [Float64Array, 'fixtures'],
  gateOpen: [Uint8Array, 'fixtures'],
  /** NEVER while an order holds the gate open. */
  gateCloseTick: [Int32Array, 'fixtures'],

  holder: [Int16Array, 'spots'],

  /** The latest teleports, as a ring. */
  lineTick: [Int32Array, TELEPORTS_KEPT],
  lineFrom: [Uint16Array, TELEPORTS_KEPT],
  lineTo: [Uint16Array, TELEPORTS_KEPT],
  lineGate: [Uint16Array, TELEPORTS_KEPT],
  lineAlliance: [Uint8Array, TELEPORTS_KEPT],
  lineIsAlly: [Uint8Array, TELEPORTS_KEPT],
} as const;

type Layout = typeof LAYOUT;

/** All that changes in a battle, as views of one buffer: a checkpoint is a copy of `bytes`. */
export type State = { readonly [Name in keyof Layout]: Layout[Name][0]['prototype'] } & {
  readonly bytes: Uint8Array<ArrayBuffer>;
};

export function createState(counts: Counts): State {
  let size = 0;
  const placed = Object.entries(LAYOUT).map(([name, [View, count]]) => {
    const length = typeof count === 'string' ? counts[count] : count;
    const offset = size;
    size += Math.ceil((length * View.BYTES_PER_ELEMENT) / 8) * 8;
    return { name, View, offset, length };
  });
  const buffer = new ArrayBuffer(size);
  const views = placed.map(({ name, View, offset, length }) => [
    name,
    new View(buffer, offset, length),
  ]);
  // Spreading gives the object a fixed shape; built key by key, V8 keeps it as a slow dictionary.
  return { ...Object.fromEntries(views), bytes: new Uint8Array(buffer) };
}

export function squadIndex(alliance: number, group: number): number {
  return alliance * MOST_MARKER_SLOTS + group - 1;
}

export function tickOf(state: State): number {
  return state.counters[Counter.Tick]!;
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
