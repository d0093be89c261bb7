import 'fake-indexeddb/auto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { gameData } from '../../../test/siege';
import { EntryKind } from '../../engine/siege/net/recording/chunk';
import { Playback } from '../../engine/siege/net/recording/playback';
import { bareSetup } from '../../engine/siege/net/recording/feed-setup';
import { FeedLog } from '../../engine/siege/net/recording/feed-log';
import { startRecorder } from './recorder';
import { deleteStored, readCards, readStored } from './recording-store';

const page = vi.hoisted(() => {
  const target = new EventTarget();
  vi.stubGlobal('document', target);
  vi.stubGlobal('addEventListener', target.addEventListener.bind(target));
  return target;
});
afterEach(() => vi.restoreAllMocks());

const mayLeave = () => page.dispatchEvent(new Event('beforeunload', { cancelable: true }));
const cardsAre = (length) =>
  vi.waitFor(async () => expect(await readCards()).toHaveLength(length), 60_000);

function record(name) {
  const log = new FeedLog();
  log.append({ ms: 0, kind: EntryKind.Packets, bytes: Uint8Array.of(1, 2, 3) });
  const source = { playback: new Playback(bareSetup(gameData), log), endMs: 0 };
  return {
    log,
    stop: startRecorder(
      source,
      () => name,
      () => true,
    ),
  };
}

it('holds on to a feed that the browser will not store, and warns before the tab is closed', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const { log, stop } = record('Saturday');
  stop();
  await cardsAre(1);
  const [card] = await readCards();
  expect([card.name, card.isUnsaved, mayLeave()]).toEqual(['Saturday', true, false]);
  expect((await readStored(card.id)).chunks).toEqual(log.chunksFrom(0));
  await deleteStored(card.id);
  expect([await readCards(), mayLeave()]).toEqual([[], true]);
});

it('does not bring back a recording that was deleted while its feed went on', async () => {
  const { log, stop } = record('Sunday');
  await cardsAre(1);
  await deleteStored((await readCards())[0].id);
  log.append({ ms: 1, kind: EntryKind.Packets, bytes: Uint8Array.of(4) });
  stop();
  expect(await readCards()).toEqual([]);
});

it('stores a feed anew when the browser has closed its database by force, and cleared it', async () => {
  const opening = vi.spyOn(indexedDB, 'open');
  const { log, stop } = record('Monday');
  await cardsAre(1);
  for (const { value } of opening.mock.results)
    if (value.readyState === 'done') forceCloseDatabase(value.result);
  await deleteDB('bastide-recordings');
  log.append({ ms: 1, kind: EntryKind.Packets, bytes: Uint8Array.of(4) });
  stop();
  await cardsAre(1);
  const [card] = await readCards();
  expect([card.name, card.isUnsaved]).toEqual(['Monday', undefined]);
  expect((await readStored(card.id)).chunks).toEqual(log.chunksFrom(0));
});
