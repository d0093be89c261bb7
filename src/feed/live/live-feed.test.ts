import { readFileSync } from 'node:fs';
import { strFromU8 } from 'fflate';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { arrival, rawOf, realNight, SECRET, side, snapshot } from '../../../test/real-night';
import { bareSetup } from '../../engine/siege/net/recording/feed-setup';
import { gameData } from '../../../test/siege';
import { FinalCloseCode, writeMessage } from '../../engine/siege/net/live/messages';
import { orderPacket } from '../../engine/siege/net/protocol/audience';
import { fromServer } from '../../engine/siege/net/protocol/codec';
import { EntryKind, unpackChunk } from '../../engine/siege/net/recording/chunk';
import { readRecording } from '../../engine/siege/net/recording/recording-file';
import { LiveFeed } from './live-feed';

const sockets = vi.hoisted(() => []);
vi.mock('partysocket/ws', () => ({
  default: class extends EventTarget {
    constructor() {
      super();
      sockets.push(this);
    }
    sent = [];
    send(frame) {
      this.sent.push(frame);
    }
    close() {}
    reconnect() {}
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What the server said to this role, in a battle that ended at 1:00. */
function textsFor(role) {
  const file = new Uint8Array(readFileSync(`test/fixtures/v1-${role}.recording`));
  const texts = readRecording('test', file)
    .chunks.flatMap(unpackChunk)
    .filter(({ kind }) => kind === EntryKind.Message || kind === EntryKind.View)
    .map(({ bytes }) => strFromU8(bytes));
  return (type) => texts.filter((text) => JSON.parse(text).type === type);
}

function connect(target = { kind: 'room', link: 'a' }) {
  const told = [];
  const feed = new LiveFeed(gameData, { url: 'ws://room.invalid', ...target }, (it) =>
    told.push(it),
  );
  onTestFinished(() => feed.close());
  const emit = (type, more) => sockets.at(-1).dispatchEvent(Object.assign(new Event(type), more));
  const hear = (it) => emit('message', { data: typeof it === 'string' ? it : writeMessage(it) });
  const hearPackets = (...packets) => emit('message', { data: fromServer.encode(packets) });
  emit('open');
  return { feed, told, emit, hear, hearPackets, sent: sockets.at(-1).sent };
}

function joinAt16x(role) {
  const connection = connect();
  const texts = textsFor(role);
  connection.hear({ type: 'keys', seat: 'b', links: [] });
  connection.hear(texts('welcome')[0]);
  connection.hear({ type: 'clock', phase: 'running', second: 0, speed: 16 });
  return { ...connection, texts, source: connection.feed.news.value.source };
}

it("files a host's views under their own time, however late they come", () => {
  const { hear, texts, source } = joinAt16x('host');
  vi.advanceTimersByTime(5000);
  texts('view').forEach(hear);
  const { second } = JSON.parse(texts('view').at(-3)).view;
  source.seek(second);
  expect(source.frame.value).toMatchObject({ second, alliances: expect.any(Array) });
});

it('ends where the battle did, although the clock had run on before word of it came', () => {
  const { hear, texts, source } = joinAt16x('commander');
  vi.advanceTimersByTime(5000);
  hear({ type: 'clock', phase: 'running', second: 60, speed: 16 });
  vi.advanceTimersByTime(1000);
  hear({ type: 'seat', onMap: true });
  hear({ type: 'clock', phase: 'over', second: 60, speed: 16 });
  hear(texts('ended')[0]);
  expect([source.frame.value.second, source.status.value.seconds]).toEqual([60, 60]);
});

it.each([FinalCloseCode.RoomClosed, 1006])(
  'stops the clock when the socket closes with %i',
  (code) => {
    const { emit, source } = joinAt16x('commander');
    vi.advanceTimersByTime(1000);
    emit('close', { code });
    vi.advanceTimersByTime(5000);
    expect(source.frame.value.second).toBe(16);
  },
);

it('keeps the reason for being turned away until it is let in, and does not repeat it at each try', () => {
  const { feed, told, emit, hear } = connect();
  hear({ type: 'refused', reason: 'The room is full' });
  emit('close', { code: 1013 });
  emit('open');
  expect([feed.news.value.turnedAway, told]).toEqual(['The room is full', []]);
  hear({ type: 'keys', seat: 'b', links: [] });
  hear({ type: 'refused', reason: 'Only the host does that' });
  expect([feed.news.value.turnedAway, told]).toEqual([undefined, ['Only the host does that.']]);
});

const order = (group, x) => ({ group, action: 'wait', order: 'wait', x, y: 20 });

it('waits for a stalled server, and calls an order lost only once the server has passed it over', () => {
  const { feed, source, sent, told, hear, hearPackets } = joinAt16x('commander');
  const ordersSent = () => sent.filter((frame) => typeof frame !== 'string').length;
  source.order(1, order(1, 10));
  source.order(1, order(2, 11));
  vi.advanceTimersByTime(9000);
  expect([ordersSent(), told, feed.orders.cooldown.value.isOverdue]).toEqual([1, [], true]);
  hearPackets(orderPacket(order(1, 10)));
  hear({ type: 'pong' });
  vi.advanceTimersByTime(999);
  expect([ordersSent(), told]).toEqual([1, []]);
  vi.advanceTimersByTime(1);
  hear({ type: 'pong' });
  expect([ordersSent(), told]).toEqual([
    2,
    [expect.stringContaining('not take the order for group 2')],
  ]);
});

it('keeps the present at hand while the timeline looks back, and knows an order that stood on arrival', () => {
  const { feed, source, hear, hearPackets } = joinAt16x('commander');
  vi.advanceTimersByTime(1000);
  hear({ type: 'seat', onMap: true });
  hearPackets(orderPacket(order(1, 10)));
  source.seek(0);
  hearPackets(orderPacket(order(2, 11)));
  expect([source.told.value.markers.length, source.latest.value.markers.length]).toEqual([0, 2]);
  const { events } = source.status.value;
  expect(events.map((event) => feed.learntOnArrival.has(event))).toEqual([true, false]);
});

it('says which state a request that cannot be undone was made against', () => {
  const { feed, sent, hear } = joinAt16x('commander');
  hear({ type: 'offers', offers: [], spent: { zen: 7, jewels: 0 } });
  feed.ask({ type: 'work', kind: 'gate', id: 5, work: 'life' });
  expect(JSON.parse(sent.at(-1)).seen).toBe(7);
});

it('takes no orders for an alliance without groups', () => {
  const { feed, hear } = connect();
  const welcome = JSON.parse(textsFor('commander')('welcome')[0]);
  for (const alliance of welcome.scenario.alliances) alliance.groups = [];
  hear(JSON.stringify(welcome));
  expect(feed.news.value.source.order).toBeUndefined();
});

function connectBare() {
  const connection = connect({ kind: 'bridge', setup: bareSetup(gameData) });
  const source = () => connection.feed.news.value.source;
  return { ...connection, source, hearBytes: (data) => connection.emit('message', { data }) };
}

it('records no chat from a bare socket, and gives a second battle a clean recording', () => {
  const { source, hearBytes, hearPackets } = connectBare();
  const first = source();
  const bytes = rawOf(realNight());
  for (let at = 0; at < bytes.length; at += 11) hearBytes(bytes.slice(at, at + 11));
  const stored = Buffer.concat(first.playback.log.entriesOf(0).map((entry) => entry.bytes));
  expect([stored.includes('Rams'), stored.includes(SECRET), source()]).toEqual([
    true,
    false,
    first,
  ]);

  hearPackets(side(0), side(1), ...snapshot());
  const { latestFeed, events } = source().playback;
  expect(events.items).toEqual([{ second: 0, kind: 'battle-started', late: false }]);
  expect(latestFeed).toMatchObject({ markers: [], captures: 0, side: 1 });
  expect([latestFeed.structures[3], latestFeed.structures[4].standing]).toEqual([
    { open: false, standing: true },
    true,
  ]);
  expect(first.playback.events.items.at(-1).kind).toBe('battle-ended');
});

it('connects again, once, when a bare socket falls silent in a battle', () => {
  const { emit, hearPackets } = connectBare();
  const reconnect = vi.spyOn(sockets.at(-1), 'reconnect');
  hearPackets(...arrival(0));
  vi.advanceTimersByTime(60_000);
  expect(reconnect).not.toHaveBeenCalled();
  hearPackets(...snapshot());
  vi.advanceTimersByTime(31_000);
  emit('open');
  hearPackets(...snapshot());
  vi.advanceTimersByTime(60_000);
  expect(reconnect).toHaveBeenCalledTimes(1);
});
