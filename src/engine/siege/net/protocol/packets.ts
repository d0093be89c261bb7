import type { Point, Rect } from '../../map/tiles';

/** The game's packets, with their fields in wire units. docs/protocol.md gives the layouts. */
export type ServerPacket =
  | { code: 'B6'; players: Point[] }
  | { code: 'BB'; structures: MapStructure[] }
  | { code: 'B3'; result: number; structures: ListedStructure[] }
  | { code: '46'; attribute: number; remove: boolean; areas: Rect[] }
  | { code: '13'; npcs: Npc[] }
  | { code: '17'; victimId: number; skill: number; killerId: number }
  | ({ code: 'B2:00' } & CastleStatus)
  | { code: 'B2:11'; result: number; gateId: number }
  | { code: 'B2:12'; result: number; open: boolean; gateId: number }
  | { code: 'B2:13'; open: boolean; gateId: number }
  | { code: 'B2:14'; switchId: number; playerId: number; state: number }
  | { code: 'B2:15'; state: number; accumulatedMs: number }
  | { code: 'B2:16'; state: number }
  | { code: 'B2:17'; started: boolean }
  | { code: 'B2:18'; state: number; guild: string }
  | { code: 'B2:19'; side: number }
  | OrderPacket
  | { code: 'B2:1E'; hours: number; minutes: number }
  | ({ code: 'B2:20'; switchId: number } & SwitchInfo);

export type ClientPacket =
  | { code: 'B2:00' | 'B3:01' | 'B3:02' }
  | { code: 'B2:12'; open: boolean; gateId: number }
  | OrderPacket;

/** Alike in both directions. `group` counts from 0, and `order` is a place in ORDER_KINDS. */
export interface OrderPacket extends Point {
  code: 'B2:1D';
  group: number;
  order: number;
}

export const MAP_STRUCTURE_KINDS = ['gate', 'statue'] as const;

export interface MapStructure extends Point {
  kind: (typeof MAP_STRUCTURE_KINDS)[number];
}

export const NPC_TYPE = { gate: 277, statue: 283, crown: 216, switch1: 217, switch2: 218 } as const;

/** One that has come into the player's view. Its id is that of a map object. */
export interface Npc extends Point {
  id: number;
  type: number;
}

/** The attribute of terrain that a closed gate covers. */
export const BLOCKED = 4;

export interface ListedStructure extends Point {
  type: number;
  index: number;
  defenceLevel: number;
  regenLevel: number;
  maxHealth: number;
  health: number;
  alive: boolean;
}

export interface SwitchInfo {
  occupied: boolean;
  side: number;
  guild: string;
  player: string;
}

/** In the server's time zone. Months and days count from 1. */
export interface WireDate {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
}

export interface CastleStatus {
  result: number;
  state: number;
  stateStart: WireDate;
  stateEnd: WireDate;
  battleStart: WireDate;
  guild: string;
  guildMaster: string;
  secondsLeft: number;
}

export const Result = { Failed: 0, Success: 1, NotAuthorised: 2 } as const;
export const CrownState = { Accessible: 0, Protected: 1, Captured: 2 } as const;
export const CaptureState = { Begun: 0, Succeeded: 1 } as const;

/** Our server's id for the first switch, as the game's client expects. OpenMU's are map objects'. */
export const FIRST_SWITCH_ID = 322;

const NO_DATE: WireDate = { year: 0, month: 0, day: 0, hour: 0, minute: 0 };

/** A status that tells only who owns the castle. */
export function ownerStatus(result: number, guild: string): CastleStatus & { code: 'B2:00' } {
  const dates = { stateStart: NO_DATE, stateEnd: NO_DATE, battleStart: NO_DATE };
  return { code: 'B2:00', result, guild, guildMaster: '', state: 0, secondsLeft: 0, ...dates };
}
