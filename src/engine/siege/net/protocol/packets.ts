import type { CLIENT_LAYOUTS, SERVER_LAYOUTS } from './layouts';

/** The game's packets, with their fields in wire units. docs/protocol.md says what they mean. */
export type ServerPacket = NonNullable<(typeof SERVER_LAYOUTS)[number]['packet']>;
export type ClientPacket = NonNullable<(typeof CLIENT_LAYOUTS)[number]['packet']>;
export type PacketOf<Code> = Extract<ServerPacket, { code: Code }>;

export type OrderPacket = PacketOf<'B2:1D'>;
export type MapStructure = PacketOf<'BB'>['structures'][number];
export type ListedStructure = PacketOf<'B3'>['structures'][number];
export type Npc = PacketOf<'13'>['npcs'][number];
export type SwitchInfo = Omit<PacketOf<'B2:20'>, 'code' | 'switchId'>;
export type WireDate = PacketOf<'B2:00'>['stateStart'];

export const NPC_TYPE = { gate: 277, statue: 283, crown: 216, switch1: 217, switch2: 218 } as const;

/** The attribute of terrain that a closed gate covers. */
export const BLOCKED = 4;

export const Result = { Failed: 0, Success: 1, NotAuthorised: 2 } as const;
export const CrownState = { Accessible: 0, Protected: 1, Captured: 2 } as const;
export const CaptureState = { Begun: 0, Succeeded: 1 } as const;

/** Our server's id for the first switch, as the game's client expects. OpenMU's are map objects'. */
export const FIRST_SWITCH_ID = 322;

const NO_DATE: WireDate = { year: 0, month: 0, day: 0, hour: 0, minute: 0 };

/** A status that tells only who owns the castle. */
export function ownerStatus(result: number, guild: string): PacketOf<'B2:00'> {
  const dates = { stateStart: NO_DATE, stateEnd: NO_DATE, battleStart: NO_DATE };
  return { code: 'B2:00', result, guild, guildMaster: '', state: 0, secondsLeft: 0, ...dates };
}
