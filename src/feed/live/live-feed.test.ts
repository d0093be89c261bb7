import { readFileSync } from 'node:fs';
import { strFromU8 } from 'fflate';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { gameData } from '../../../test/siege';
import { Farewell, writeMessage } from '../../engine/live/messages';
import { EntryKind, unpackChunk } from '../../engine/recording/chunk';
import { readRecording } from '../../engine/recording/recording-file';
import { LiveFeed } from './live-feed';

const sockets = vi.hoisted(() => []);
vi.mock('partysocket/ws', () => ({
  default: class extends EventTarget {
    constructor() {
      super();
      sockets.push(this);
    }
    send() {}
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

function connect() {
  const told = [];
  const feed = new LiveFeed(gameData, { url: 'ws://room.invalid', link: 'a' }, (it) =>
    told.push(it),
  );
  onTestFinished(() => feed.close());
  const emit = (type, more) => sockets.at(-1).dispatchEvent(Object.assign(new Event(type), more));
  const hear = (it) => emit('message', { data: typeof it === 'string' ? it : writeMessage(it) });
  emit('open');
  return { feed, told, emit, hear };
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

it('stops the clock of a room that is closed in mid-battle', () => {
  const { emit, source } = joinAt16x('commander');
  vi.advanceTimersByTime(1000);
  emit('close', { code: Farewell.RoomClosed, reason: 'The room has been closed' });
  vi.advanceTimersByTime(5000);
  expect(source.frame.value.second).toBe(16);
});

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
