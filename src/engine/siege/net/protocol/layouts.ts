import {
  bool,
  objectId,
  oneOf,
  padded,
  pointField,
  struct,
  text,
  u16be,
  u32be,
  u32le,
  u8,
  type PacketField,
  type FieldValues,
  type PacketFields,
} from './fields';

export interface PacketLayout<Packet = unknown> {
  code: string;
  /** Never set: it carries the type of what the layout reads. */
  packet?: Packet;
  /** The size of its kind and length: 2 for C1, and 3 for C2. */
  header: 2 | 3;
  /** The code, and the sub-code if there is one. */
  codeBytes: number[];
  head: PacketField<object>;
  /** A counted list after the head. */
  list?: { name: string; count: PacketField<number>; entry: PacketField; stride: number };
  /** The last byte of each entry counts more bytes that follow it. */
  hasTails?: boolean;
  /** Other bytes look like it too easily for a stream that has lost its step to trust it. */
  isEasilyMistaken?: boolean;
}

function layout<Code extends string, Head extends PacketFields>(
  code: Code,
  head: Head,
): PacketLayout<{ code: Code } & FieldValues<Head>> {
  const codeBytes = code.split(':').map((byte) => Number.parseInt(byte, 16));
  return { code, header: 2, codeBytes, head: struct(head) };
}

function listing<Start, Name extends string, Entry>(
  start: PacketLayout<Start>,
  name: Name,
  count: PacketField<number>,
  entry: PacketField<Entry>,
  stride = entry.size,
): PacketLayout<Start & Record<Name, Entry[]>> {
  return { ...start, packet: undefined, header: 3, list: { name, count, entry, stride } };
}

export const MAP_STRUCTURE_KINDS = ['gate', 'statue'] as const;

const position = { x: u8, y: u8 };
/** In the server's time zone. Months and days count from 1. */
const date = struct({ year: u16be, month: u8, day: u8, hour: u8, minute: u8 });
/** Alike in both directions. `group` counts from 0, and `order` is a place in ORDER_KINDS. */
const order = layout('B2:1D', { group: u8, ...position, order: u8 });
const area = struct({ left: u8, bottom: u8, right: u8, top: u8 });
/** One that has come into the player's view. Its id is that of a map object. */
const npc = struct({ id: objectId, type: u16be, ...position });
const mapStructure = struct({ kind: oneOf(MAP_STRUCTURE_KINDS), ...position });
const listedStructure = struct({
  type: u32le,
  index: u32le,
  defenceLevel: u32le,
  regenLevel: u32le,
  maxHealth: u32le,
  health: u32le,
  ...position,
  alive: bool,
});

/** Where a code has two layouts, OpenMU's comes first and is the one written. The second is the open client's. */
export const SERVER_LAYOUTS = [
  listing(layout('B6', {}), 'players', u32le, pointField),
  listing(layout('BB', {}), 'structures', u8, mapStructure),
  listing(layout('B3', { result: u8 }), 'structures', u32le, listedStructure),
  listing(layout('B3', { result: u8 }), 'structures', padded(3, u32le), listedStructure, 28),
  {
    ...listing(layout('46', { attribute: padded(1, u8), remove: bool }), 'areas', u8, area),
    header: 2,
  },
  { ...listing(layout('13', {}), 'npcs', u8, npc, 10), hasTails: true, isEasilyMistaken: true },
  {
    ...layout('17', { victimId: objectId, skill: u16be, killerId: objectId }),
    isEasilyMistaken: true,
  },
  order,
  layout('B2:00', {
    result: u8,
    state: u8,
    stateStart: date,
    stateEnd: date,
    battleStart: date,
    guild: text(8),
    guildMaster: text(10),
    secondsLeft: u32be,
  }),
  layout('B2:11', { result: u8, gateId: u16be }),
  layout('B2:12', { result: u8, open: bool, gateId: u16be }),
  layout('B2:13', { open: bool, gateId: u16be }),
  layout('B2:14', { switchId: u16be, playerId: u16be, state: u8 }),
  layout('B2:15', { state: u8, accumulatedMs: u32le }),
  layout('B2:15', { state: u8, accumulatedMs: padded(3, u32le) }),
  layout('B2:16', { state: u8 }),
  layout('B2:17', { started: bool }),
  layout('B2:18', { state: u8, guild: text(8) }),
  layout('B2:19', { side: u8 }),
  layout('B2:1E', { hours: u8, minutes: u8 }),
  layout('B2:20', { switchId: u16be, occupied: bool, side: u8, guild: text(8), player: text(11) }),
] satisfies PacketLayout[];

export const CLIENT_LAYOUTS = [
  order,
  layout('B2:00', {}),
  layout('B2:12', { open: bool, gateId: u16be }),
  layout('B3:01', {}),
  layout('B3:02', {}),
] satisfies PacketLayout[];
