import type { GameData } from '../../engine/data/game-data';
import { readMessage, type Message, type MessageOf } from '../../engine/siege/net/live/messages';
import { stateChangedBy } from '../../engine/siege/net/live/repeats';
import type { Request } from '../../engine/siege/net/live/requests';
import { orderPacket } from '../../engine/siege/net/protocol/audience';
import { fromClient } from '../../engine/siege/net/protocol/codec';
import type { ClientPacket } from '../../engine/siege/net/protocol/packets';
import { CAPTURE_MEGABYTES } from '../../engine/siege/net/protocol/stream';
import { EntryKind, messageEntry, type Entry } from '../../engine/siege/net/recording/chunk';
import { Playback } from '../../engine/siege/net/recording/playback';
import { LONGEST_MS } from '../../engine/siege/net/recording/recording-file';
import { roomStage, type Stage } from '../../engine/siege/net/recording/stage';
import { Tape } from '../../engine/siege/net/recording/tape';
import { isSame } from '../../engine/same';
import type { BattleEvent } from '../../engine/siege/model/event';
import { partsOf, type Command } from '../../engine/siege/model/command';
import { FeedSource, type Present } from '../recording/feed-source';
import { Signal } from '../signal';
import { FeedClock } from './feed-clock';
import { Line } from './line';
import { OrderQueue } from './order-queue';

/** A recording this large is left as it is, and the feed goes on in another. */
const FULL_BYTES = 0.9 * CAPTURE_MEGABYTES * 1_000_000;

/** One of our rooms, or any address that forwards a game server's bytes. */
export type Target = { url: string } & ({ link: string; seat?: string } | { bare: Stage });

type Notice = Exclude<Message['type'], 'view' | 'history' | 'ended' | 'refused' | 'pong'>;

/** The latest of each of the room's messages. */
export type RoomNews = { [Type in Notice]?: MessageOf<Type> } & {
  /** Of the present battle. */
  source?: FeedSource;
  /** Why the server will not let this viewer in for now, such as a full room. */
  turnedAway?: string;
};

export function isUnderWay({ clock }: RoomNews): boolean {
  return clock?.phase === 'running' || clock?.phase === 'paused';
}

/** A live connection. All that arrives goes onto a tape, and the screen is shown the tape. */
export class LiveFeed {
  readonly news = new Signal<RoomNews>({});
  readonly line: Line;
  readonly orders: OrderQueue;
  /** These happened at some time before they were told. */
  readonly learntOnArrival = new WeakSet<BattleEvent>();
  private isArriving = false;
  private clock = new FeedClock();
  private isLetIn = false;
  private stopSource?: () => void;

  constructor(
    private readonly data: GameData,
    private readonly target: Target,
    private readonly tell: (refusal: string) => void,
  ) {
    const isRoom = 'link' in target;
    this.orders = new OrderQueue({
      intervalMs: () => this.news.value.source!.playback.stage.orderIntervalMs,
      send: (order) => {
        this.send(orderPacket(order));
        if (isRoom) this.ask({ type: 'ping' });
      },
      isAnswering: isRoom,
      onLost: ({ group }) =>
        tell(
          isRoom
            ? `The server did not take the order for group ${group}. Give it again.`
            : `The server has not passed on the order for group ${group} yet. It may be lost.`,
        ),
    });
    this.line = new Line(target.url, isRoom, {
      onOpen: () => this.greet(),
      onFrame: (frame) => this.receive(frame),
    });
    this.line.state.subscribe(() => {
      if (this.line.isOpen) return;
      // A room's battle stands while its server is down. A game server's is timed by the wall clock.
      if (isRoom) this.clock.set(this.present().ms, 0);
      if (this.orders.pending.length > 0)
        tell('The connection is lost. Your last order may not have arrived.');
      this.orders.clear();
    });
    if ('bare' in target) this.begin(target.bare);
  }

  /** Why an order would be dropped now, if it would. */
  get hindrance(): string | undefined {
    const news = this.news.value;
    if (!this.line.isOpen) return 'There is no connection, so the order was not sent.';
    if (news.seat?.onMap === false) return 'You are off the map. Return to it to give orders.';
    if (news.clock?.phase === 'loading')
      return 'The server is setting out the battle. Give the order in a moment.';
    return !news.clock || isUnderWay(news)
      ? undefined
      : 'Orders can be given only during the battle.';
  }

  ask(request: Request): void {
    if (!this.line.isOpen) return this.tell('There is no connection. Try again when it is back.');
    const { welcome, offers, cycle } = this.news.value;
    const seen = stateChangedBy(request, { round: welcome?.round, spent: offers?.spent, cycle });
    this.line.send(JSON.stringify({ ...request, seen }));
  }

  send(...packets: ClientPacket[]): void {
    this.line.send(fromClient.encode(packets));
  }

  close(): void {
    this.orders.clear();
    this.line.close();
    this.stopSource?.();
  }

  private greet(): void {
    const { target } = this;
    if ('link' in target) {
      this.clock.isTrusted = false;
      this.isLetIn = false;
      this.ask({
        type: 'join',
        link: target.link,
        seat: this.news.value.keys?.seat ?? target.seat,
      });
    } else {
      if (this.isTapeFull) this.begin(target.bare);
      if (!this.clock.isTrusted) this.clock.set(0, 1);
      this.record({ ms: this.stamp(), kind: EntryKind.Break, bytes: new Uint8Array(0) });
    }
  }

  private receive(frame: string | Uint8Array): void {
    if (typeof frame !== 'string') this.receivePackets(frame);
    else if ('link' in this.target) this.receiveText(frame);
  }

  private receivePackets(bytes: Uint8Array): void {
    const events = this.news.value.source?.playback.events;
    const known = events?.length;
    this.record({ ms: this.stamp(), kind: EntryKind.Packets, bytes });
    if (!this.isArriving) return;
    this.isArriving = false;
    for (const event of events?.items.slice(known) ?? []) this.learntOnArrival.add(event);
    // Nothing else names the owner to one who did not see the capture.
    this.send({ code: 'B2:00' });
  }

  private receiveText(text: string): void {
    const message = readMessage(text);
    if (!message) return;
    if (message.type === 'refused') {
      if (this.isLetIn) this.tell(`${message.reason}.`);
      else this.update({ turnedAway: message.reason });
      return;
    }
    if (message.type === 'pong') return this.orders.takeAnswer();
    if (message.type === 'keys') {
      this.isLetIn = true;
      return this.update({ keys: message, turnedAway: undefined });
    }
    // The packets that follow tell how things stand on the map.
    if (message.type === 'seat') this.isArriving = message.onMap;
    if (message.type === 'clock')
      this.clock.set(message.second * 1000, message.phase === 'running' ? message.speed : 0);
    if (message.type === 'welcome' && this.needsNewTape(message))
      this.begin(roomStage(this.data, message));
    this.record(messageEntry(this.stamp(message), message, text));
    if (message.type === 'view' || message.type === 'history' || message.type === 'ended') return;
    this.update({ [message.type]: message });
  }

  private update(news: RoomNews): void {
    this.news.set({ ...this.news.value, ...news });
  }

  /** A welcome comes with every reconnection. Only one that differs is of another battle. */
  private needsNewTape({ round, lineup, scenario }: MessageOf<'welcome'>): boolean {
    const { welcome } = this.news.value;
    const before = welcome && [welcome.round, welcome.lineup, welcome.scenario];
    return this.isTapeFull || !isSame([round, lineup, scenario], before);
  }

  private get isTapeFull(): boolean {
    const playback = this.news.value.source?.playback;
    if (!playback) return false;
    return (
      playback.tape.deflatedBytes > FULL_BYTES ||
      ('bare' in this.target && playback.knownMs >= LONGEST_MS)
    );
  }

  private begin(stage: Stage): void {
    const hasGroups = Boolean(stage.scenario.alliances[stage.alliance]?.groups.length);
    const mayOrder = hasGroups && (!stage.role || stage.role.rank === 'commander');
    const order = (alliance: number, command: Command): void => this.order(alliance, command);
    this.clock = new FeedClock();
    this.orders.clear();
    this.stopSource?.();
    const source = new FeedSource(
      new Playback(stage, new Tape()),
      () => this.present(),
      mayOrder ? order : undefined,
    );
    this.stopSource = source.run();
    this.update({ source });
  }

  private record(entry: Entry): void {
    const { source } = this.news.value;
    if (!source) return;
    source.playback.tape.append(entry);
    while (source.playback.readOn());
    this.orders.confirm(source.playback.latestFeed.markers);
    source.show();
    // A new connection brings a new tape all that it needs to stand alone.
    if (this.isTapeFull) this.line.reopen();
  }

  private order(alliance: number, command: Command): void {
    const { marker } = partsOf(command);
    if (command.action === 'release')
      return this.tell('The game has no way to take an order back. Give the group another.');
    if (!marker) return this.tell('That order cannot be given in a live battle.');
    if (this.hindrance) return this.tell(this.hindrance);
    this.orders.add({ alliance, ...marker });
    this.news.value.source!.seek(Infinity);
  }

  private present(): Present {
    const minutes = this.news.value.welcome?.scenario.minutes;
    const ms = Math.min(this.clock.ms, minutes ? minutes * 60_000 : LONGEST_MS);
    return { ms, speed: this.line.isOpen ? this.clock.speed : 0, pending: this.orders.pending };
  }

  /** A host's views say when they are of. The game's packets do not, so they are timed as they arrive. */
  private stamp(message?: Message): number {
    const playback = this.news.value.source?.playback;
    const isTimed = this.clock.isTrusted && playback?.stage.role?.rank !== 'host';
    const arrivedMs = isTimed ? this.present().ms : 0;
    const ms = message?.type === 'view' ? message.view.second * 1000 : arrivedMs;
    return Math.max(Math.round(ms), playback?.knownMs ?? 0);
  }
}
