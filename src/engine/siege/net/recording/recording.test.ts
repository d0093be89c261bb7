import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gameData } from '../../../../../test/siege';
import { afterAllCases } from '../../../../../test/variety';
import { InputError } from '../../../input-error';
import { fromServer } from '../protocol/codec';
import { describeEvent } from '../../wording/narration';
import { prepareArena } from '../../prepare';
import { scenarioKind } from '../../scenario';
import { sizeOf } from '../../model/forces';
import { readCapture } from './capture';
import { EntryKind, packChunk, unpackChunk } from './chunk';
import { SOME_ATTACKER } from './inference';
import { openPlayback, Playback } from './playback';
import { isRecordingFile, readRecording, writeRecording } from './recording-file';
import { scenarioFromMoment } from './rehearse';
import { bareSetup } from './feed-setup';
import { FeedLog } from './feed-log';

const bare = bareSetup(gameData);
const fixture = (role) => new Uint8Array(readFileSync(`test/fixtures/v1-${role}.recording`));
const fileOf = (chunks) => writeRecording({ name: 'Test', madeAt: 0, ms: 0, chunks });

function play(bytes) {
  const playback = openPlayback(gameData, bare, new FeedLog(readRecording('test', bytes).chunks));
  while (playback.readOn());
  return playback;
}

function story({ setup: { scenario, field }, events }) {
  const alliances = [...scenario.alliances, SOME_ATTACKER];
  return events.items
    .filter(({ kind }) => kind !== 'order')
    .map((event) => describeEvent({ alliances }, field, event));
}

function rehearsalAt(playback, ms) {
  const scenario = scenarioKind.schema.parse(
    scenarioFromMoment(gameData, playback.setup, playback.momentAt(ms)),
  );
  prepareArena(gameData, scenario);
  return scenario;
}

describe('recordings of version 1, which must always open', () => {
  it("plays a host's, and writes it back byte for byte", () => {
    const playback = play(fixture('host'));
    expect(story(playback)).toEqual([
      'Raiders breaks Gate 4 (outer wall, left)',
      'Raiders captures the crown',
      'Raiders wins',
    ]);
    expect(playback.momentAt(60_000).view.players.details.id.length).toBeGreaterThan(40);
    expect(playback.report).toMatchObject({ winner: 1, seconds: 60 });
    expect(writeRecording(readRecording('test', fixture('host')))).toEqual(fixture('host'));
  });

  it("plays a commander's, and infers what happened from the packets", () => {
    const playback = play(fixture('commander'));
    expect(story(playback)).toEqual([
      'An attacker breaks Gate 4 (outer wall, left)',
      'Raiders captures the crown',
      expect.stringContaining('Raiders opens Gate 1'),
    ]);
    expect([10_000, 50_000, 5000].map((ms) => playback.momentAt(ms).feed.side)).toEqual([2, 1, 2]);
    expect(playback.momentAt(5000).view.players.x).toHaveLength(44);
  });
});

it('tells the same events and report of a recording that is read without its views', () => {
  const [whole, slim] = [false, true].map((dropsViews) => {
    const { chunks, ms } = readRecording('test', fixture('host'), { dropsViews });
    const playback = openPlayback(gameData, bare, new FeedLog(chunks));
    while (playback.readOn());
    const views = chunks.flatMap(unpackChunk).filter(({ kind }) => kind === EntryKind.View);
    const told = { ms, events: playback.events.items, report: playback.report };
    return { told, hasViews: views.some(({ bytes }) => bytes.length > 0) };
  });
  expect(slim.told).toEqual(whole.told);
  expect([whole.hasViews, slim.hasViews]).toEqual([true, false]);
});

describe('rehearsing from a moment', () => {
  it('keeps what the host saw, with the present defender first', () => {
    const scenario = rehearsalAt(play(fixture('host')), 60_000);
    expect(scenario.alliances.map(({ name }) => name)).toEqual(['Raiders', 'Holders']);
    expect(scenario).toMatchObject({ name: 'Drill, from 1:00', minutes: 9 });
    expect(scenario.structures.filter(({ destroyed }) => destroyed)).toMatchObject([
      { kind: 'gate', id: 4 },
    ]);
  });

  it('keeps the gates as they were, from packets alone', () => {
    const { setup } = play(fixture('commander'));
    const log = new FeedLog();
    const packets = [
      { code: 'B2:13', open: true, gateId: 4 },
      { code: 'B2:13', open: true, gateId: 5 },
      { code: 'B2:11', result: 0, gateId: 4 },
    ];
    log.append({ ms: 0, kind: EntryKind.Packets, bytes: fromServer.encode(packets) });
    const playback = new Playback(setup, log);
    playback.readOn();
    const { structures, alliances } = rehearsalAt(playback, 0);
    expect(structures.filter(({ destroyed }) => destroyed)).toMatchObject([{ id: 4 }]);
    expect(alliances[0].script.defending).toEqual([
      { when: { second: 0 }, action: 'open', gate: 5 },
    ]);
  });

  it("marks the enemy that a commander never saw, and starts each group at its marker's dots", () => {
    const {
      name,
      alliances: [enemy, ours],
    } = rehearsalAt(play(fixture('commander')), 10_000);
    expect([name, enemy.name, enemy.groups[0].name]).toEqual([
      'Drill, from 0:10 (enemy assumed)',
      'Holders (assumed)',
      'Assumed 1',
    ]);
    expect(Math.abs(ours.groups[2].start.y - 212)).toBeLessThan(4);
    expect(ours.script.attacking).toContainEqual({
      when: { second: 0 },
      action: 'attack',
      group: 3,
      x: 176,
      y: 212,
    });
  });
});

it('seeks anywhere in a long stream whose packets are cut across entries and chunks', () => {
  const snapshots = Array.from({ length: 250 }, (_, x) => ({
    code: 'B6',
    players: Array.from({ length: 996 }, () => ({ x, y: 0xc2 })),
  }));
  const bytes = fromServer.encode(snapshots);
  const log = new FeedLog();
  // Each snapshot is 2,000 bytes, so the clock can count bytes.
  for (let at = 0; at < bytes.length; at += 700)
    log.append({ ms: at + 700, kind: EntryKind.Packets, bytes: bytes.subarray(at, at + 700) });
  expect(log.openChunk).toBe(3);
  const playback = play(fileOf(log.chunksFrom(0)));
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 714 }), (entries) => {
      expect(playback.momentAt(entries * 700).view.players.x[0]).toBe(
        Math.floor((entries * 700) / 2000) - 1,
      );
    }),
  );
});

it('gives a raw capture three seconds for each snapshot, and a rehearsal its dots', () => {
  const snapshot = (count) => ({
    code: 'B6',
    players: Array.from({ length: count }, () => ({ x: 93, y: 100 })),
  });
  const { ms, chunks } = readCapture(gameData.siege, [
    { name: 'test', bytes: fromServer.encode([1, 2, 3].map(snapshot)) },
  ]);
  expect(ms).toBe(6000);
  const { groups } = rehearsalAt(play(fileOf(chunks)), 5999).alliances[1];
  expect(groups.map((group) => [sizeOf(group), group.start])).toEqual([[2, { x: 93, y: 100 }]]);
});

it('tells a recording from a capture that begins at the position 123, 34', () => {
  const capture = Uint8Array.of(123, 34, ...fromServer.encode([{ code: 'B2:17', started: true }]));
  expect([capture, fixture('host')].map(isRecordingFile)).toEqual([false, true]);
});

describe('a damaged recording', () => {
  const whole = fixture('host');

  it('is refused with its cause if no chunk is whole', () => {
    expect(() => play(whole.subarray(0, -1))).toThrow('chunk 1 of 1: is cut short');
    expect(() => play(whole.with(-9, 0))).toThrow('chunk 1 of 1: is damaged');
    expect(() => play(Buffer.from('{"format":"bastide-recording","version":2}\n'))).toThrow(
      'newer Bastide',
    );
    expect(() => play(fileOf([{ size: 2e9, deflated: new Uint8Array(9) }]))).toThrow(
      'inflates to more',
    );
  });

  it('keeps every whole chunk before the damage, wherever it is cut or changed', () => {
    const chunks = [1, 2, 3].map((second) =>
      packChunk([{ ms: second * 1000, kind: EntryKind.Break, bytes: new Uint8Array() }]),
    );
    const file = fileOf(chunks);
    const ends = [1, 2, 3].map((count) => fileOf(chunks.slice(0, count)).length);
    for (let at = ends[0]; at < file.length; at++) {
      const kept = at < ends[1] ? 1 : 2;
      for (const broken of [file.subarray(0, at), file.with(at, file[at] ^ 1)]) {
        expect(readRecording('test', broken)).toMatchObject({
          ms: kept * 1000,
          chunks: chunks.slice(0, kept),
          warnings: [expect.stringMatching(`^test: chunk ${kept + 1} of 3: `)],
        });
      }
    }
    expect(readRecording('test', file).warnings).toEqual([]);
  });

  it('either plays to its end or is refused, whatever is changed in the file or inside a chunk', () => {
    const entries = readRecording('test', whole).chunks.flatMap(unpackChunk);
    const byte = fc.oneof(fc.nat(255), fc.integer({ min: 0x30, max: 0x39 }));
    const outside = fc
      .tuple(fc.oneof(fc.nat(130), fc.nat(whole.length - 1)), byte)
      .map(([at, value]) => whole.with(at, value));
    const inside = fc.array(fc.tuple(fc.nat(entries.length - 1), fc.nat(), byte)).map((changes) => {
      const changed = entries.map((entry) => ({ ...entry, bytes: entry.bytes.slice() }));
      for (const [entry, at, value] of changes)
        changed[entry].bytes[at % changed[entry].bytes.length] = value;
      return fileOf([packChunk(changed)]);
    });
    const garbage = fc
      .tuple(fc.nat(5000), fc.uint8Array())
      .map(([size, deflated]) => fileOf([{ size, deflated }]));
    const outcomes = new Set();
    const run = fc.property(fc.oneof(outside, inside, garbage), (bytes) => {
      try {
        const playback = play(bytes);
        story(playback);
        for (const ms of [60_000, 0, 30_000]) playback.momentAt(ms);
        outcomes.add('played');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add('refused');
      }
    });
    fc.assert(run, { numRuns: 400 });
    afterAllCases(() => expect(outcomes.size).toBe(2));
  });
});

describe('a recording that swells when it is opened', () => {
  const open = (chunks) => () =>
    readRecording('file', writeRecording({ name: 'Swollen', madeAt: 0, chunks }));
  const empties = (count) =>
    packChunk(Array(count).fill({ ms: 0, kind: 0, bytes: new Uint8Array() }));

  it('is refused when a chunk is larger than it says', () => {
    expect(open([{ ...empties(1000), size: 90 }])).toThrow('chunk 1 of 1: is damaged');
  });

  it('is refused at the limit on entries', () => {
    expect(open(Array(101).fill(empties(20_000)))).toThrow(
      'file: holds more than the limit of 2,000,000 entries',
    );
  });

  it('is refused for too many chunks, or too many entries in one', () => {
    expect(open(Array(20_001).fill(empties(1)))).toThrow('the limit of 20,000 chunks');
    expect(open([empties(20_001)])).toThrow('chunk 1 of 1: is damaged');
  });

  it('is refused for its stated size before any of it is inflated', () => {
    const chunks = Array(126).fill({ ...empties(1), size: 16_000_000 });
    expect(open(chunks)).toThrow('file: inflates to more');
  });

  it('stops playing at the limits on packets and on events', () => {
    const playing = (copies, kind, bytes) => () =>
      play(fileOf(Array(copies).fill(packChunk([{ ms: 0, kind, bytes }]))));
    const levers = Buffer.alloc(7 * 20_000, 'C107B211000001', 'hex');
    expect(playing(26, EntryKind.Packets, levers)).toThrow('limit of 500,000 packets');
    const history = {
      type: 'history',
      whole: false,
      events: [],
      strengths: Array(20_000).fill([]),
    };
    expect(playing(11, EntryKind.Message, Buffer.from(JSON.stringify(history)))).toThrow(
      'limit of 200,000 events',
    );
  });

  it('stops playing at the limit on messages that it cannot read', () => {
    const junk = { ms: 0, kind: EntryKind.Message, bytes: Buffer.from('{}') };
    const chunks = Array(3).fill(packChunk(Array(5000).fill(junk)));
    expect(() => play(fileOf(chunks))).toThrow('limit of 10,000 unreadable messages');
  });
});
