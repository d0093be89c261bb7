import { strFromU8 } from 'fflate';
import type { GameData } from '../../../data/game-data';
import { InputError } from '../../../input-error';
import type { Report } from '../../model/report';
import { readMessage, type Message, type MessageOf } from '../live/messages';
import { fromServer } from '../protocol/codec';
import { applyPacket, emptyFeedState, viewOfFeed, type FeedState } from '../protocol/feed-state';
import type { ServerPacket } from '../protocol/packets';
import { PacketStream, slicesOf } from '../protocol/stream';
import type { SiegeView } from '../../model/view';
import type { BattleEvent } from '../../model/event';
import { BYSTANDERS } from '../../sim/state';
import { findStructure } from '../../map/battlefield';
import { EntryKind, type LogEntry } from './chunk';
import { withRealNews } from './real-overlay';
import { Story } from './story';
import { refuseTooMany } from './limits';
import { GrowingList } from './growing-list';
import { roomSetup, type FeedSetup } from './feed-setup';
import type { EntryPlace, FeedLog } from './feed-log';

const SOURCE = 'The recording';

/** A place in the log, with the state that the entries before it add up to. */
interface Cursor extends EntryPlace {
  ms: number;
  feed: FeedState;
  stream: PacketStream<ServerPacket>;
  viewAt?: EntryPlace;
  /** In a real room, the latest `real` message, and `feed` as that corrects it. */
  real?: { news: MessageOf<'real'>; feed: FeedState };
}

export interface FeedMoment {
  view: SiegeView;
  feed: FeedState;
}

/** A feed, live or recorded, at any moment so far. It reads what was received, and simulates nothing. */
export class Playback {
  readonly events = new GrowingList<BattleEvent>();
  readonly strengths = new GrowingList<number[]>();
  report?: Report;
  /** How many of the game's packets have been read. */
  packets = 0;
  /** When the last of them came. */
  heardMs = 0;
  readonly story: Story;
  private entries = 0;
  private readonly unreadable = { messages: 0, bytes: 0 };
  private readonly head: Cursor;
  /** One for the start of each chunk. */
  private readonly checkpoints: Cursor[];
  private playhead: Cursor;
  private shown?: { at: EntryPlace; view?: SiegeView };

  constructor(
    readonly setup: FeedSetup,
    readonly log: FeedLog,
  ) {
    // A host and a real room are told the events themselves.
    const isToldEvents = setup.role?.rank === 'host' || setup.isReal;
    this.story = new Story(setup, isToldEvents ? undefined : this.events);
    const stream = new PacketStream(fromServer);
    this.head = { chunk: 0, entry: 0, ms: 0, feed: emptyFeedState(setup), stream };
    this.checkpoints = [copyOf(this.head)];
    this.playhead = copyOf(this.head);
  }

  get knownMs(): number {
    return this.head.ms;
  }

  /** In a real room, the latest `real` message. */
  get realNews(): MessageOf<'real'> | undefined {
    return this.head.real?.news;
  }

  get latestFeed(): FeedState {
    return (this.head.real ?? this.head).feed;
  }

  /** Reads on to the end of a chunk. Gives false once there is no more to read. */
  readOn(): boolean {
    const { head } = this;
    for (const entry of this.log.entriesOf(head.chunk).slice(head.entry)) {
      if (entry.ms < head.ms) throw new InputError(SOURCE, 'is damaged');
      refuseTooMany(SOURCE, 'entries', ++this.entries);
      this.pass(head, entry);
      if (entry.kind === EntryKind.Message) this.noteMessage(entry);
      refuseTooMany(SOURCE, 'events', this.events.length + this.strengths.length);
    }
    if (head.chunk === this.log.openChunk) return false;
    Object.assign(head, { chunk: head.chunk + 1, entry: 0 });
    this.checkpoints.push(copyOf(head));
    return true;
  }

  momentAt(ms: number): FeedMoment {
    const cursor = ms >= this.head.ms ? this.head : this.seek(ms);
    const { feed, viewAt } = { ...cursor, ...cursor.real };
    return { feed, view: (viewAt && this.fullViewAt(viewAt)) ?? viewOfFeed(feed, ms / 1000) };
  }

  private seek(ms: number): Cursor {
    const checkpoint = this.checkpoints.findLast((cursor) => cursor.ms <= ms)!;
    if (this.playhead.ms > ms || this.playhead.chunk < checkpoint.chunk)
      this.playhead = copyOf(checkpoint);
    const { playhead } = this;
    for (const entry of this.log.entriesOf(playhead.chunk).slice(playhead.entry)) {
      if (entry.ms > ms) break;
      this.pass(playhead, entry);
    }
    return playhead;
  }

  private pass(cursor: Cursor, entry: LogEntry): void {
    const { ms, kind, bytes } = entry;
    if (kind === EntryKind.View) cursor.viewAt = { chunk: cursor.chunk, entry: cursor.entry };
    if (kind === EntryKind.Break) cursor.stream = new PacketStream(fromServer);
    if (kind === EntryKind.Packets)
      for (const slice of slicesOf(bytes)) this.passPackets(cursor, cursor.stream.push(slice), ms);
    if (this.setup.isReal) this.passReal(cursor, entry);
    cursor.entry++;
    cursor.ms = ms;
  }

  private passPackets(cursor: Cursor, packets: ServerPacket[], ms: number): void {
    if (cursor !== this.head) {
      for (const packet of packets)
        cursor.feed = applyPacket(this.setup, cursor.feed, packet, ms / 1000);
    } else if (packets.length > 0) {
      refuseTooMany(SOURCE, 'packets', (this.packets += packets.length));
      this.heardMs = ms;
      cursor.feed = this.story.follow(cursor.feed, packets, ms / 1000);
    }
  }

  private passReal(cursor: Cursor, entry: LogEntry): void {
    const message = entry.kind === EntryKind.Message ? messageIn(entry) : undefined;
    if (message && message.type !== 'real') return;
    const news = message ?? cursor.real?.news;
    if (news) cursor.real = { news, feed: withRealNews(this.setup, cursor.feed, news) };
  }

  private noteMessage(entry: LogEntry): void {
    const message = messageIn(entry);
    if (message?.type === 'ended') this.report = message.report;
    if (message?.type === 'history') this.noteHistory(message);
    if (message) return;
    this.unreadable.bytes += entry.bytes.length;
    refuseTooMany(SOURCE, 'unreadable messages', ++this.unreadable.messages);
    refuseTooMany(SOURCE, 'bytes of unreadable messages', this.unreadable.bytes);
  }

  private noteHistory({ whole, events, strengths }: MessageOf<'history'>): void {
    const { scenario, field, isReal } = this.setup;
    // A real room also speaks of "an attacker", who is listed after its alliances.
    const actors = scenario.alliances.length + (isReal ? 1 : 0);
    const fitting = events.filter(
      (event) =>
        (event.alliance ?? 0) < actors &&
        (event.kind !== 'statue-fell' || findStructure(field, 'statue', event.statue) >= 0),
    );
    this.events.add(fitting, whole);
    this.strengths.add(strengths, whole);
  }

  private fullViewAt(at: EntryPlace): SiegeView | undefined {
    if (this.shown?.at !== at) {
      const message = messageIn(this.log.entriesOf(at.chunk)[at.entry]!);
      const view =
        message?.type === 'view' && fits(this.setup, message.view) ? message.view : undefined;
      this.shown = { at, view };
    }
    return this.shown.view;
  }
}

/** A room's recording begins with its welcome. Any other has none, and gets the `bare` setup. */
export function openPlayback(data: GameData, bare: FeedSetup, log: FeedLog): Playback {
  const [first] = log.entriesOf(0);
  const welcome = first?.kind === EntryKind.Message ? messageIn(first) : undefined;
  return new Playback(welcome?.type === 'welcome' ? roomSetup(data, welcome) : bare, log);
}

function messageIn({ bytes }: LogEntry): Message | undefined {
  refuseTooMany(SOURCE, 'values in one message', valuesIn(bytes));
  return readMessage(strFromU8(bytes));
}

/** Roughly: JSON's commas and opening brackets. */
function valuesIn(json: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < json.length; at++)
    if (json[at] === 0x2c || (json[at]! | 0x20) === 0x7b) count++;
  return count;
}

function copyOf(cursor: Cursor): Cursor {
  return { ...cursor, stream: cursor.stream.copy() };
}

/** A file may hold anything, and the screen takes a view's numbers as places in the setup's lists. */
function fits(
  { field, scenario }: FeedSetup,
  { players, structures, alliances }: SiegeView,
): boolean {
  const { x, y, details } = players;
  return (
    structures.length === field.structures.length &&
    alliances?.length === scenario.alliances.length &&
    details !== undefined &&
    [y, ...Object.values(details)].every(({ length }) => length === x.length) &&
    details.alliance.every((alliance) => alliance <= BYSTANDERS)
  );
}
