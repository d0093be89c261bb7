import { isSame } from '../../../../same';
import { isTarget } from '../../../landmarks';
import { partsOf } from '../../../model/command';
import { Side } from '../../../sides';
import {
  SNAPSHOT_GAP_SECONDS,
  TOGETHER_SECONDS,
  NEXT_BATTLE_SECONDS,
} from '../../protocol/battle-state';
import {
  applyPacket,
  emptyFeedState,
  type FeedContext,
  type FeedState,
} from '../../protocol/feed-state';
import type { ServerPacket } from '../../protocol/packets';
import { entryOf } from './real-clock';
import type { RealEvent, RealSiege } from './real-event';
import { nextSiege, withEvent } from './real-log';

/**
 * Turns what a tap sends into a real room's events. It compares how things stand in the game with
 * what the room knows, so a tap that connects again and repeats itself causes no event.
 */
export class GameFollower {
  private game: FeedState;
  /** When a capture was announced that may yet prove to change our side. */
  private captureAt?: number;
  private heardAt = -Infinity;

  constructor(private readonly context: FeedContext) {
    this.game = emptyFeedState(context);
  }

  take(packet: ServerPacket, now: number): void {
    const { captures } = this.game;
    this.heardAt = now;
    this.game = applyPacket(this.context, this.game, packet, now / 1000);
    if (this.game.captures > captures) this.captureAt = now;
  }

  isFresh(now: number): boolean {
    return now - this.heardAt <= SNAPSHOT_GAP_SECONDS * 1000;
  }

  /** Gives the same siege if the game has nothing to add. Some things are sure only after a silence, so ask often. */
  update(before: RealSiege, isDefending: boolean, now: number): RealSiege {
    const { running, doubtedAt, joinedLate } = this.game;
    if (!running) {
      const isSure = now / 1000 - (doubtedAt ?? -Infinity) > SNAPSHOT_GAP_SECONDS;
      if (running === undefined || !isSure || !entryOf(before, 'began')?.byGame) return before;
      const at = doubtedAt === undefined ? now : doubtedAt * 1000;
      return withEvent(before, { event: 'ended' }, { at, byGame: true });
    }
    // A feed that has fallen silent may have missed the end, and must not begin a battle.
    if (!this.isFresh(now)) return before;
    if (isOfEarlierBattle(before, now)) return nextSiege(before);
    if (entryOf(before, 'ended')) return before;
    const siege = entryOf(before, 'began') ? before : { ...before, isClockLate: joinedLate };
    const events = [
      { event: 'began' } as const,
      ...this.falls(),
      ...this.changeOfOwner(siege, isDefending, now),
      ...this.orders(siege),
    ];
    const told = events.reduce((it, what) => withEvent(it, what, { at: now, byGame: true }), siege);
    const gameSaysWeDefend = this.weDefend ?? told.gameSaysWeDefend;
    return gameSaysWeDefend === told.gameSaysWeDefend ? told : { ...told, gameSaysWeDefend };
  }

  private get weDefend(): boolean | undefined {
    const { side = Side.None } = this.game;
    return side === Side.None ? undefined : side === Side.Defence;
  }

  private falls(): RealEvent[] {
    return this.context.field.structures.flatMap((it, place): RealEvent[] =>
      isTarget(it) && this.game.structures[place]!.standing === false
        ? [{ event: `${it.kind}-fell`, id: it.id }]
        : [],
    );
  }

  private changeOfOwner(siege: RealSiege, isDefending: boolean, now: number): RealEvent[] {
    const { gameSaysWeDefend } = siege;
    const isOurs = this.weDefend;
    if (isOurs === undefined) return [];
    if (gameSaysWeDefend === undefined)
      return isOurs === isDefending ? [] : [{ event: 'side-told', isOurs }];
    const isAnnounced = now - (this.captureAt ?? now) > TOGETHER_SECONDS * 1000;
    if (isOurs === gameSaysWeDefend && !isAnnounced) return [];
    this.captureAt = undefined;
    return [{ event: 'crown-captured', isOurs }];
  }

  private orders({ log }: RealSiege): RealEvent[] {
    return this.game.markers.flatMap(({ group, order: action, x, y }): RealEvent[] => {
      const order = { event: 'order', command: { action, group, x, y } } as const;
      const last = log.findLast(
        ({ byGame, what }) =>
          byGame && what.event === 'order' && partsOf(what.command).group === group,
      );
      return isSame(last?.what, order) ? [] : [order];
    });
  }
}

/** Whether a battle that runs in the game now must be another than the room's. */
function isOfEarlierBattle(siege: RealSiege, now: number): boolean {
  const lastHeard = siege.log.at(-1)?.at ?? now;
  return entryOf(siege, 'ended')?.byGame || now - lastHeard > NEXT_BATTLE_SECONDS * 1000;
}
