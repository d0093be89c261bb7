import { expect, it, onTestFinished, vi } from 'vitest';
import { gameData } from '../../../test/siege';
import { fromServer } from '../../engine/siege/net/protocol/codec';
import { EntryKind, packChunk } from '../../engine/siege/net/recording/chunk';
import { bareSetup } from '../../engine/siege/net/recording/feed-setup';
import { openRecording } from './open-recording';

/** A chunk for each minute, whose snapshot has as many dots as the minute's number. */
const chunks = [1, 2, 3, 4].map((minute) => {
  const players = Array.from({ length: minute }, () => ({ x: 90, y: 100 }));
  const bytes = fromServer.encode([{ code: 'B6', players }]);
  return packChunk([{ ms: minute * 60_000, kind: EntryKind.Packets, bytes }]);
});

/** On a machine so slow that each chunk takes a slice of its own. */
function open(recording) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const leaving = new AbortController();
  onTestFinished(() => {
    leaving.abort();
    clock.mockRestore();
  });
  return openRecording(
    gameData,
    bareSetup(gameData),
    { ms: 240_000, ...recording },
    leaving.signal,
  );
}

const dotsIn = ({ frame }) => frame.value.players.x.length;

it('shows its first frame before the rest is read, and goes to a later one when that has been', async () => {
  const { source, reading } = open({ chunks });
  expect([dotsIn(source), source.frame.value.second]).toEqual([1, 60]);
  source.seek(240);
  expect([dotsIn(source), source.status.value]).toMatchObject([
    1,
    { seconds: 240, knownSeconds: 120, awaitedSecond: 240 },
  ]);
  await reading;
  expect([dotsIn(source), source.status.value.awaitedSecond]).toEqual([4, undefined]);
});

it('plays as far as the damage', async () => {
  const { source, reading } = open({ chunks: chunks.with(3, { ...chunks[3], size: 1 }) });
  source.seek(240);
  await expect(reading).rejects.toThrow('is damaged');
  expect([dotsIn(source), source.frame.value.second, source.status.value.seconds]).toEqual([
    3, 180, 180,
  ]);
  source.seek(130);
  expect(dotsIn(source)).toBe(2);
});
