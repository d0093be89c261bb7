import type { GameData } from '../../engine/data/game-data';
import { readMessage, type Message, type MessageOf } from '../../engine/siege/net/live/messages';
import { stateChangedBy } from '../../engine/siege/net/live/repeats';
import type { Request } from '../../engine/siege/net/live/requests';
import { orderPacket } from '../../engine/siege/net/protocol/audience';
import { fromClient } from '../../engine/siege/net/protocol/codec';
import type { ClientPacket } from '../../engine/siege/net/protocol/packets';
import { CAPTURE_MEGABYTES } from '../../engine/siege/net/protocol/stream';
import { EntryKind, messageEntry, type LogEntry } from '../../engine/siege/net/recording/chunk';
import { BattleSplitter } from '../../engine/siege/net/recording/battle-splitter';
import { isNearLimit } from '../../engine/siege/net/recording/limits';
import { SiegeFilter } from '../../engine/siege/net/protocol/siege-filter';
import { Playback } from '../../engine/siege/net/recording/playback';
import { LONGEST_MS } from '../../engine/siege/net/recording/vet-chunks';
import { roomSetup, type FeedSetup } from '../../engine/siege/net/recording/feed-setup';
import { FeedLog } from '../../engine/siege/net/recording/feed-log';
import { isSame } from '../../engine/same';
import type { BattleEvent } from '../../engine/siege/model/event';
import { errandSchema, partsOf, type Command } from '../../engine/siege/model/command';
import { FeedSource, type Present } from '../recording/feed-source';
import { Signal } from '../signal';
import { FeedClock } from './feed-clock';
import { FeedSocket } from './feed-socket';
import { OrderQueue } from './order-queue';

/** A recording this large is left as it is, and the feed goes on in another. */
const FULL_BYTES = 0.9 * CAPTURE_MEGABYTES * 1_000_000;

/** One of our rooms, any address that forwards a game server's bytes, or `bastide tap`, which takes no orders. */
export type FeedTarget =
  | { kind: 'room'; url: string; link: string; seat?: string }
  | { kind: 'bridge' | 'tap'; url: string; setup: FeedSetup };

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

/** A live connection. All that arrives is appended to a log, which the screen plays as it would a recording. */
export class LiveFeed {
  readonly news = new Signal<RoomNews>({});
  readonly line: FeedSocket;
  readonly orders: OrderQueue;
  /** Events from before the viewer joined, whose real time is unknown. */
  readonly learntOnArrival = new WeakSet<BattleEvent>();
  /** Nothing is recorded that has not been through the filter. */
  private readonly filter: SiegeFilter;
  private readonly splitter?: BattleSplitter;
  private isArriving = false;
  private clock = new FeedClock();
  private isLetIn = false;
  private stopSource?: () => void;

  constructor(
    private readonly data: GameData,
    private readonly target: FeedTarget,
    private readonly tell: (refusal: string) => void,
  ) {
    const isRoom = target.kind === 'room';
    this.splitter = isRoom ? undefined : new BattleSplitter(target.setup);
    this.filter = this.splitter?.filter ?? new SiegeFilter();
    this.orders = new OrderQueue({
      intervalMs: () => this.news.value.source!.playback.setup.orderIntervalMs,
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
    this.line = new FeedSocket(target.url, isRoom, {
      onOpen: () => this.greet(),
      onFrame: (frame) => this.receive(frame),
      isBusy: () => this.news.value.source?.playback.latestFeed.running === true,
    });
    this.line.state.subscribe(() => {
      if (this.line.isOpen) return;
      // A room's battle stands while its server is down. A game server's is timed by the wall clock.
      if (isRoom) this.clock.set(this.present().ms, 0);
      if (this.orders.pending.length > 0)
        tell('The connection is lost. Your last order may not have arrived.');
      this.orders.clear();
    });
    if (!isRoom) this.begin(target.setup);
  }

  /** Why an order would be dropped now, if it would. */
  get whyNoOrders(): string | undefined {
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
    this.filter.restart();
    if (target.kind === 'room') {
      this.clock.isTrusted = false;
      this.isLetIn = false;
      const seat = this.news.value.keys?.seat ?? target.seat;
      this.ask({ type: 'join', link: target.link, seat });
    } else {
      if (this.isLogFull) this.begin(target.setup);
      if (!this.clock.isTrusted) this.clock.set(0, 1);
      this.record({ ms: this.stamp(), kind: EntryKind.Break, bytes: new Uint8Array(0) });
    }
  }

  private receive(frame: string | Uint8Array): void {
    const { target } = this;
    if (typeof frame === 'string') {
      if (target.kind === 'room') this.receiveText(frame);
    } else if (target.kind === 'room') this.receivePackets(this.filter.push(frame));
    else this.receiveBare(target.setup, frame);
  }

  private receiveBare(setup: FeedSetup, frame: Uint8Array): void {
    for (const [battle, bytes] of this.splitter!.push(frame, performance.now() / 1000).entries()) {
      if (battle > 0) {
        this.begin(setup);
        this.clock.set(0, 1);
      }
      if (bytes.length > 0) this.receivePackets(bytes);
    }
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
      return this.update({
        keys: message,
        turnedAway: undefined,
        errands: undefined,
        phase: undefined,
      });
    }
    // The packets that follow tell how things stand on the map.
    if (message.type === 'seat') this.isArriving = message.onMap;
    if (message.type === 'clock')
      this.clock.set(message.second * 1000, message.phase === 'running' ? message.speed : 0);
    if (message.type === 'welcome' && this.needsNewLog(message))
      this.begin(roomSetup(this.data, message));
    this.record(messageEntry(this.stamp(message), message, text));
    if (message.type === 'view' || message.type === 'history' || message.type === 'ended') return;
    this.update({ [message.type]: message });
  }

  private update(news: RoomNews): void {
    this.news.set({ ...this.news.value, ...news });
  }

  /** A welcome comes with every reconnection. Only one that differs is of another battle. */
  private needsNewLog({ round, lineup, scenario }: MessageOf<'welcome'>): boolean {
    const { welcome } = this.news.value;
    const before = welcome && [welcome.round, welcome.lineup, welcome.scenario];
    return this.isLogFull || !isSame([round, lineup, scenario], before);
  }

  private get isLogFull(): boolean {
    const playback = this.news.value.source?.playback;
    if (!playback) return false;
    return (
      playback.log.deflatedBytes > FULL_BYTES ||
      isNearLimit('packets', playback.packets) ||
      (this.target.kind !== 'room' && playback.knownMs >= LONGEST_MS)
    );
  }

  private begin(setup: FeedSetup): void {
    const hasGroups = Boolean(setup.scenario.alliances[setup.alliance]?.groups.length);
    const mayOrder =
      this.target.kind !== 'tap' && hasGroups && (!setup.role || setup.role.rank === 'commander');
    const order = (alliance: number, command: Command): void => this.order(alliance, command);
    this.clock = new FeedClock();
    this.orders.clear();
    this.stopSource?.();
    const source = new FeedSource(
      new Playback(setup, new FeedLog()),
      () => this.present(),
      mayOrder ? order : undefined,
    );
    this.stopSource = source.run();
    this.update({ source });
  }

  private record(entry: LogEntry): void {
    const { source } = this.news.value;
    if (!source) return;
    source.playback.log.append(entry);
    while (source.playback.readOn());
    this.orders.confirm(source.playback.latestFeed.markers);
    source.show();
    // Reconnecting makes the server send its greeting again, which a new log must begin with.
    if (this.isLogFull) this.line.reopen();
  }

  private order(alliance: number, command: Command): void {
    const { marker } = partsOf(command);
    if (command.action === 'release')
      return this.tell('The game has no way to take an order back. Give the group another.');
    if (this.whyNoOrders) return this.tell(this.whyNoOrders);
    const errand = errandSchema.safeParse(command).data;
    if (errand && this.target.kind === 'room') return this.ask({ type: 'errand', command: errand });
    if (!marker) return this.tell("The game's command window has no such order.");
    this.orders.add({ alliance, ...marker });
    this.news.value.source!.seek(Infinity);
  }

  private present(): Present {
    const { welcome } = this.news.value;
    const minutes = welcome?.isReal ? undefined : welcome?.scenario.minutes;
    const ms = Math.min(this.clock.ms, minutes ? minutes * 60_000 : LONGEST_MS);
    const speed = this.line.isOpen ? this.clock.speed : 0;
    return { ms, speed, pending: this.orders.pending, errands: this.news.value.errands?.errands };
  }

  /** A host's views say when they are of. The game's packets do not, so they are timed as they arrive. */
  private stamp(message?: Message): number {
    const playback = this.news.value.source?.playback;
    const isTimed = this.clock.isTrusted && playback?.setup.role?.rank !== 'host';
    const arrivedMs = isTimed ? this.present().ms : 0;
    const ms = message?.type === 'view' ? message.view.second * 1000 : arrivedMs;
    return Math.max(Math.round(ms), playback?.knownMs ?? 0);
  }
}
