import { describe, expect, it } from 'vitest';
import { login, mucapOf, rawOf, realNight, SECRET } from '../../../../../test/real-night';
import { gameData } from '../../../../../test/siege';
import { concatBytes } from '../../../bytes';
import { SiegeFilter } from '../protocol/siege-filter';
import { EntryKind, packChunk, unpackChunk } from './chunk';
import { readFeedFiles } from './feed-files';
import { FeedLog } from './feed-log';
import { bareSetup } from './feed-setup';
import { besideForecast, firstBreachOf } from './forecast-misses';
import { Playback } from './playback';
import { realReportOf } from './real-report';
import { writeFiltered, writeRecording } from './recording-file';
import { scenarioFromMoment } from './rehearse';

const night = [{ second: 0, bytes: login, toServer: true }, ...realNight()];
const read = (files) =>
  readFeedFiles(
    gameData.siege,
    Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
    0,
  );
const contentOf = ({ chunks }) =>
  Buffer.from(concatBytes(chunks.flatMap(unpackChunk).map(({ bytes }) => bytes)));
const whole = read({ 'night.mucap': mucapOf(night) });
const part = (from, to) => mucapOf(night.slice(from, to), from);

function play({ chunks }) {
  const playback = new Playback(bareSetup(gameData), new FeedLog(chunks));
  while (playback.readOn());
  return playback;
}

describe('a .mucap', () => {
  it('reads alike in parts, in any order, with a part that is only begun', () => {
    const parts = read({ 'b.mucap': part(90), 'c.mucap': mucapOf([]), 'a.mucap': part(0, 90) });
    expect(parts).toMatchObject({ chunks: whole.chunks, ms: 140_000, warnings: [] });
  });

  it.each([
    [{ 'a.mucap': part(0, 90), 'b.mucap': part(93) }, /^b.mucap: line 2: .* lost 3 packets/],
    [{ 'a.mucap': mucapOf(night).slice(0, -9) }, /^a.mucap: line \d+: the last line is cut off/],
    [
      { 'a.mucap': mucapOf(night).replace('C1 0D 02', 'C1 0D') },
      /^a.mucap: line 3: is not a whole packet/,
    ],
    [
      { 'part-000.mucap': mucapOf(night.slice(0, 90)), 'part-002.mucap': mucapOf(night.slice(99)) },
      /^A part is missing/,
    ],
  ])('says what it lacks: %#', (files, warning) => {
    expect(read(files).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    [{ 'a.mucap': 'Dear guild,\nsee you on Saturday\n' }, 'a.mucap: is no capture'],
    [{ 'a.mucap': '' }, 'a.mucap: is no capture'],
    [{ 'a.mucap': 'x'.repeat(300_000) }, 'a.mucap: is no capture'],
    [{ 'a.mucap': mucapOf(night.slice(0, 3)) }, 'not on the siege map'],
    [{ 'a.mucap': part(0), 'b.mucap': part(0) }, 'b.mucap: overlaps a.mucap'],
    [
      { 'a.mucap': part(0, 90), 'b.mucap': part(90).replace('02.01', '09.01') },
      'another start time',
    ],
    [{ 'a.mucap': part(0), 'b.bin': rawOf(night) }, 'b.bin: is no part of a .mucap'],
  ])('is refused with the cause: %#', (files, cause) => {
    expect(() => read(files)).toThrow(cause);
  });
});

describe('privacy', () => {
  const raw = rawOf(night);
  const frames = Array.from({ length: Math.ceil(raw.length / 7) }, (_, at) => ({
    ms: at,
    kind: EntryKind.Packets,
    bytes: raw.subarray(7 * at, 7 * at + 7),
  }));
  const old = {
    name: 'Old',
    madeAt: 0,
    chunks: [frames.slice(0, 99), frames.slice(99)].map(packChunk),
  };

  it('keeps the same siege packets of every kind of file, and no chat or login', () => {
    expect(contentOf(old).includes(SECRET)).toBe(true);
    expect(contentOf(whole).includes(SECRET)).toBe(false);
    expect(contentOf(read({ 'a.bin': raw }))).toEqual(contentOf(whole));
    expect(contentOf(read({ 'a.recording': writeRecording(old) }))).toEqual(contentOf(whole));
  });

  it('plays a stored recording of whole frames, and filters its export', () => {
    expect(play(old).latestFeed.owner).toBe('Rams');
    expect(writeFiltered(old)).toEqual(
      writeRecording(read({ 'a.recording': writeRecording(old) })),
    );
  });

  it('keeps only the structures among NPCs and deaths, while their ids are theirs', () => {
    const filter = new SiegeFilter();
    const kept = (hex) =>
      Buffer.from(filter.push(Buffer.from(hex.replaceAll(' ', ''), 'hex'))).toString('hex');
    const monster = (id) => `${id} 0001 0a0a 0a0a 10 02 aabb`;
    expect(kept(`c2001c13 02 ${monster('0209')} 8214 0115 5d72 5d72 10 01 cc`)).toBe(
      'c2000f1301821401155d725d721000',
    );
    expect(kept('c10917 0209 0000 0001  c10917 0214 0000 0001')).toBe('c10917021400000001');
    expect(kept(`c2001113 01 ${monster('0214')}  c10917 0214 0000 0001`)).toBe('');
  });
});

describe('afterwards', () => {
  const playback = play(whole);
  const report = realReportOf(playback);

  it('reports the falls, the places and the crown', () => {
    expect(report).toMatchObject({
      from: 20,
      to: 140,
      isLate: false,
      owner: 'Rams',
      defendedFirst: false,
      captures: [{ second: 110, guild: 'Rams' }],
      crownOpen: { ours: 30, theirs: 0 },
      stays: [
        { landmark: { name: 'Gate 5' }, firstAt: 21, seconds: 39, playerSeconds: 78 },
        { landmark: { kind: 'crown' }, firstAt: 60, seconds: 78 },
      ],
    });
    expect(report.fates.filter(({ end }) => end !== 'stood')).toMatchObject([
      { target: { id: 5 }, fellAt: 50 },
    ]);
  });

  it("finds what lies outside all of a forecast's runs, in the battle's time", () => {
    const run = (falls, firstCapture) => ({
      progress: [0, 0],
      gates: [4, 5, 6].map((id, at) => ({ id, fellAt: falls[at] })),
      firstCapture,
    });
    const runs = [run([60, 40, 60], 80), run([70, 50], 100)];
    const misses = (joinedAt) =>
      besideForecast(report, joinedAt, runs).map(({ real, miss }) => [real, miss]);
    expect(besideForecast(report, 0, runs)[0]!.name).toMatch(/^Gate \d \(outer wall, /);
    expect(misses(0)).toEqual([
      [undefined, 'later'],
      [30, 'sooner'],
      [undefined, undefined],
      [90, undefined],
    ]);
    expect(misses(15).map(([, miss]) => miss)).toEqual(['later', undefined, undefined, 'later']);
    expect(firstBreachOf(report, 15)).toBe(45);
  });

  it("rehearses from a moment, with the time left counted from the battle's start", () => {
    const { minutes, structures } = scenarioFromMoment(
      gameData,
      playback.setup,
      playback.momentAt(70_000),
    );
    expect([minutes, structures.filter(({ destroyed }) => destroyed).map(({ id }) => id)]).toEqual([
      120,
      [5],
    ]);
  });
});
