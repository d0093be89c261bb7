import { Side } from '../../sides';
import type { FeedContext } from './feed-state';
import { CaptureState, CrownState, Result, type ServerPacket } from './packets';
import type { SwitchesTold } from './switch-state';

/** Snapshots come every 2 to 4 s while a battle runs, with a gap while the master warps. */
export const SNAPSHOT_GAP_SECONDS = 10;
/** Longer than the game's battle. A feed that left one before its end hears of no end. */
export const NEXT_BATTLE_SECONDS = 3 * 3600;
/** The packets of one capture, or of the end, come together. */
export const TOGETHER_SECONDS = 2;

/** Assumed at a capture, since the server sends the crown's state only at its next tick. */
const CAPTURED = { crownState: CrownState.Captured };

/** The course of the battle. OpenMU announces neither its start nor its end, so both are inferred. */
export interface BattleTold {
  running?: boolean;
  /** How many battles this feed has seen under way. */
  battles: number;
  /** The battle was under way before the feed's first sign of it. */
  joinedLate?: boolean;
  begunAt?: number;
  /** In this battle. The game repeats its capture notice at the end, which does not count. */
  captures: number;
  owner?: string;
  side?: number;
  minutesLeft?: number;
  crownState?: number;
  crownMs?: number;
  /** The server sends B2:17, as ours does. */
  isAnnounced?: boolean;
  /** The seconds of the last arrival on the map, sign of battle, and change of our side. */
  arrivedAt?: number;
  foughtAt?: number;
  swappedAt?: number;
  /** The second of the last B2:18, if only what follows can tell a capture from the end. */
  doubtedAt?: number;
}

type Told = BattleTold & SwitchesTold;
type Change = Partial<BattleTold> | undefined;

export function applyBattlePacket(
  context: FeedContext,
  told: Told,
  packet: ServerPacket,
  second: number,
): Change {
  switch (packet.code) {
    case 'B6': {
      const hasWaited = second - (told.arrivedAt ?? second) > SNAPSHOT_GAP_SECONDS;
      return withSignOfBattle(told, second, hasWaited);
    }
    case 'B2:1D':
      return withSignOfBattle(told, second, false);
    case 'B2:19':
      return withSide(told, packet.side, second);
    case 'B2:17':
      return { isAnnounced: true, ...withAnnouncement(told, packet.started, second) };
    case 'B2:18':
      return packet.state === CaptureState.Succeeded
        ? {
            owner: packet.guild,
            crownMs: undefined,
            ...withNotice(context, told, packet.guild, second),
          }
        : undefined;
    case 'B2:00':
      return packet.result === Result.Failed && !packet.guild ? undefined : { owner: packet.guild };
    case 'B2:15':
      return { crownMs: packet.accumulatedMs };
    case 'B2:16':
      return { crownState: packet.state, arrivedAt: second };
    case 'B2:1E':
      return { minutesLeft: packet.hours * 60 + packet.minutes };
    default:
      return undefined;
  }
}

function begun({ battles }: Told, second: number, sawStart: boolean): Change {
  const clean = { captures: 0, crownMs: undefined, doubtedAt: undefined, swappedAt: undefined };
  // The castle may have changed hands in a battle that the feed missed.
  const owner = battles > 0 && { owner: undefined };
  return {
    ...clean,
    ...owner,
    running: true,
    battles: battles + 1,
    joinedLate: !sawStart,
    begunAt: second,
  };
}

function withSignOfBattle(told: Told, second: number, sawStart: boolean): Change {
  if (told.isAnnounced) return undefined;
  const { running, foughtAt = second, doubtedAt = -Infinity, captures } = told;
  const sign = { foughtAt: second, doubtedAt: undefined };
  if (running && second - foughtAt < NEXT_BATTLE_SECONDS) return sign;
  // The fight goes on, so what was taken for the end was a capture.
  if (!running && second - doubtedAt <= SNAPSHOT_GAP_SECONDS)
    return { ...sign, running: true, captures: captures + 1 };
  return { ...sign, ...begun(told, second, sawStart) };
}

/** Nobody has a side before the battle. */
function withSide(told: Told, side: number, second: number): Change {
  if (told.side === undefined || told.side === side || side === Side.None) return { side };
  if (told.side !== Side.None) return { side, swappedAt: second };
  return { side, ...withSignOfBattle(told, second, true) };
}

function withAnnouncement(told: Told, started: boolean, second: number): Change {
  if (started) return told.running ? undefined : begun(told, second, told.running === false);
  const wasEndsNotice = told.running && second - (told.doubtedAt ?? -Infinity) < 1;
  return { running: false, captures: told.captures - (wasEndsNotice ? 1 : 0) };
}

/** B2:18 comes at each capture, and again at the end. */
function withNotice(context: FeedContext, told: Told, guild: string, second: number): Change {
  const { owner, running, captures, swappedAt = -Infinity } = told;
  if (running === false) return undefined;
  const hasSwapped = second - swappedAt <= TOGETHER_SECONDS;
  const isNewOwner = guild !== '' && (owner === undefined ? hasSwapped : owner !== guild);
  const capture = { captures: captures + 1, doubtedAt: undefined, ...CAPTURED };
  if (isNewOwner)
    return told.isAnnounced ? { captures: captures + 1, doubtedAt: undefined } : capture;
  // Two of a room's names may be alike as far as the packet has room for them.
  const isInDoubt = guild !== '' && (owner === undefined || context.gateIdsAreNumbers);
  if (told.isAnnounced)
    return isInDoubt ? { captures: captures + 1, doubtedAt: second } : undefined;
  if (guild === '' || owner !== undefined) return { running: false, doubtedAt: undefined };
  return couldOthersCapture(told) ? capture : { running: false, doubtedAt: second };
}

/** Whether a capture was possible that leaves our side as it is. */
function couldOthersCapture({ crownState, side, switches }: Told): boolean {
  if (crownState !== CrownState.Accessible) return false;
  return side !== Side.Defence && (side === undefined || switches[0]?.side !== side);
}
