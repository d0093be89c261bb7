import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { concatBytes } from '../src/engine/bytes';
import { SiegeFilter } from '../src/engine/siege/net/protocol/siege-filter';
import { readCapture } from '../src/engine/siege/net/recording/capture';
import { readUnvetted, writeFiltered } from '../src/engine/siege/net/recording/recording-file';
import { EntryKind, packChunk, unpackChunk } from '../src/engine/siege/net/recording/chunk';
import { FeedLog } from '../src/engine/siege/net/recording/feed-log';
import { bareSetup } from '../src/engine/siege/net/recording/feed-setup';
import { MucapReader } from '../src/engine/siege/net/recording/mucap';
import { Playback } from '../src/engine/siege/net/recording/playback';
import { gameData } from '../test/siege';
import { referencePath, referenceText } from './reference';
import { bytesOfFrame } from '../src/engine/siege/net/protocol/codec';

const sample = (name) => readFileSync(referencePath(`samples/openmu/commander.${name}`));
const truth = JSON.parse(referenceText('samples/openmu/truth.json'));
const happened = (kind) => truth.events.filter((event) => event.kind === kind && event.ms > 0);

function play(entries) {
  const playback = new Playback(bareSetup(gameData), new FeedLog());
  for (const entry of entries) playback.log.append({ ...entry, kind: EntryKind.Packets });
  while (playback.readOn());
  return playback;
}

const filter = new SiegeFilter();
const kept = new MucapReader('commander.mucap').push(sample('mucap')).map(({ ms, bytes }) => ({
  ms,
  bytes: concatBytes(filter.framesOfWhole(bytes).map(bytesOfFrame)),
}));
const playback = play(kept);
const told = (...kinds) => playback.events.items.filter(({ kind }) => kinds.includes(kind));
const GATE_KINDS = { open: 'gate-opened', closed: 'gate-closed', destroyed: 'gate-fell' };

it('tells each change of a gate in the second in which it happened, and no other', () => {
  expect(told(...Object.values(GATE_KINDS), 'statue-fell')).toMatchObject(
    happened('gate').map(({ ms, data }) => ({
      second: Math.floor(ms / 1000),
      kind: GATE_KINDS[data.state],
      gate: data.number,
    })),
  );
});

it('shows who holds each switch, once the server has sent its next tick', () => {
  // The capture frees both for 20 ms, of which no packet tells.
  const changes = happened('switch').filter(({ ms }) => ms !== 272_495);
  expect(changes).toHaveLength(10);
  for (const { ms, data } of changes) {
    const { occupied, player } = playback.momentAt(ms + 1000).feed.switches[data.number - 1];
    expect([ms, occupied ? player : null]).toEqual([ms, data.holder]);
  }
});

it("tells our side's orders, but for the one that the server dropped", () => {
  const passedOn = happened('orderSent').filter(({ data }) => data.from === 'Corvin' && !data.note);
  expect(told('order')).toMatchObject(
    passedOn.map(({ ms, data: { team, x, y, command } }) => ({
      second: Math.floor(ms / 1000),
      group: team + 1,
      order: ['attack', 'defend', 'wait'][command],
      x,
      y,
    })),
  );
});

it('tells the late start, the capture and the end', () => {
  const [[capture], [end]] = [happened('owner'), happened('siegeState')];
  expect(told('battle-started', 'crown-captured', 'battle-ended')).toEqual([
    { second: 3, kind: 'battle-started', late: true },
    { second: Math.floor(capture.ms / 1000), kind: 'crown-captured', alliance: 1, ...capture.data },
    { second: Math.floor(end.ms / 1000), kind: 'battle-ended', alliance: 1, guild: 'Ravens' },
  ]);
});

it('keeps the same bytes of the enciphered stream, however it is cut, and no secret', () => {
  const whole = Buffer.from(concatBytes(kept.map(({ bytes }) => bytes)));
  const raw = sample('bin');
  expect(raw.includes('SECRETWHISPER')).toBe(true);
  for (const size of [1, 7, 1460, raw.length]) {
    const cut = new SiegeFilter();
    const parts = [];
    for (let at = 0; at < raw.length; at += size) parts.push(cut.push(raw.subarray(at, at + size)));
    expect(Buffer.from(concatBytes(parts)).equals(whole)).toBe(true);
  }
  expect(Buffer.from(new SiegeFilter().push(whole)).equals(whole)).toBe(true);
  expect(whole.includes('SECRETWHISPER')).toBe(false);
  expect(whole.includes(truth.passwordAsSentHex, 'hex')).toBe(false);
});

it('leaves no secret in what is stored of either capture, or exported of a recording of whole frames', () => {
  const asOld = (bytes) => ({
    name: 'Old',
    madeAt: 0,
    chunks: [packChunk([{ ms: 0, kind: EntryKind.Packets, bytes }])],
  });
  const password = Buffer.from(`C30EF101${truth.passwordAsSentHex}`, 'hex');
  const exported = writeFiltered(asOld(concatBytes([password, sample('bin')])));
  const stored = ['bin', 'mucap'].map((name) =>
    readCapture(gameData.siege, [{ name, bytes: sample(name) }]),
  );
  for (const { chunks } of [...stored, readUnvetted('export', exported)]) {
    const content = concatBytes(chunks.flatMap(unpackChunk).map(({ bytes }) => bytes));
    expect(content).toEqual(concatBytes(kept.map(({ bytes }) => bytes)));
  }
});
