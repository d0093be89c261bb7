/** Run as a process of its own: feeds one parser inputs as large as it takes, and prints what that cost. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { readPlanLink } from '../src/engine/city/link/plan-link';
import { payloadOf } from '../src/engine/documents/link-address';
import { fromPayload, toPayload } from '../src/engine/documents/payload';
import { importRulesPage } from '../src/engine/drafts/rules-page/import';
import { InputError } from '../src/engine/input-error';
import { concatBytes } from '../src/engine/bytes';
import { readCapture } from '../src/engine/siege/net/recording/capture';
import { EntryKind, unpackChunk } from '../src/engine/siege/net/recording/chunk';
import { openPlayback } from '../src/engine/siege/net/recording/playback';
import { readRecording, writeRecording } from '../src/engine/siege/net/recording/recording-file';
import { bareSetup } from '../src/engine/siege/net/recording/feed-setup';
import { FeedLog } from '../src/engine/siege/net/recording/feed-log';
import { compileMap } from '../src/engine/siege/map/compile';
import { readTerrainFile } from '../src/engine/siege/map/terrain-file';
import { cityRules } from './data';
import { pageOf } from './rules-page';
import { mucapOf, realNight } from './real-night';
import './seed';
import { gameData } from './siege';
import { clientFile } from './terrain-files';

const RUNS = 15;
const fixture = (name) => new Uint8Array(readFileSync(`test/fixtures/${name}`));
const packedLink = fromPayload(payloadOf(strFromU8(fixture('v1.links.txt')).split('\n')[0]));
const recording = readRecording('fixture', fixture('v1-commander.recording'));
const entries = recording.chunks.flatMap(unpackChunk);
const packets = entries.filter(({ kind }) => kind === EntryKind.Packets).map(({ bytes }) => bytes);

const compileTerrain = (bytes) =>
  compileMap(gameData, readTerrainFile(gameData, 'file', bytes).map);

function playCapture(bytes, name = 'file') {
  const { chunks } = readCapture(gameData.siege, [{ name, bytes }]);
  const playback = openPlayback(gameData, bareSetup(gameData), new FeedLog(chunks));
  while (playback.readOn());
}

/** A good sample, the size to swell it to, and how it is read. Checksums are made good, so that the parser is reached. */
const PARSERS = {
  'packed link': [packedLink, 900_000, (bytes) => readPlanLink(cityRules, toPayload(bytes))],
  'deflated link': [
    fixture('v1.plan.json'),
    990_000,
    (bytes) =>
      readPlanLink(cityRules, toPayload(concatBytes([Uint8Array.of(2, 1), deflateSync(bytes)]))),
  ],
  packets: [concatBytes(packets), 1_000_000, playCapture],
  mucap: [
    strToU8(mucapOf(packets.map((bytes, second) => ({ second, bytes })))),
    5_000_000,
    (bytes) => playCapture(bytes, 'file.mucap'),
  ],
  'real packets': [concatBytes(realNight().map(({ bytes }) => bytes)), 1_000_000, playCapture],
  terrain: [
    Uint8Array.from({ length: 600 }, (_, at) => [0, 0, 1, 0, 4, 0, 20][at % 7]),
    65_539,
    (bytes) => compileTerrain(bytes),
  ],
  'client terrain': [
    Uint8Array.from({ length: 600 }, (_, at) => [0, 0, 1, 64, 4, 0, 12][at % 7]),
    65_536,
    (flags) => compileTerrain(clientFile(flags, { bytesPerTile: 1 + (flags[700] & 1) })),
  ],
  'rules page': [
    strToU8(pageOf(cityRules)),
    990_000,
    (bytes) => importRulesPage(cityRules, 'page', strFromU8(bytes)),
  ],
  recording: [
    concatBytes(recording.chunks.map(({ deflated }) => deflated)),
    1_000_000,
    (deflated) => {
      const chunks = [{ size: recording.chunks[0].size, deflated }];
      return readRecording('file', writeRecording({ ...recording, chunks }));
    },
  ],
};

/** Repeats a stretch of the sample until the whole has this size, which is what shows up quadratic work. */
function swell(sample, size, [at, length]) {
  const stretch = sample.subarray(at, at + length);
  const filling = Buffer.alloc(size - sample.length, stretch);
  return concatBytes([sample.subarray(0, at), filling, sample.subarray(at)]);
}

const [sample, size, read] = PARSERS[process.argv[2]];
const stretches = fc.noBias(fc.tuple(fc.nat(sample.length - 1), fc.constantFrom(1, 2, 5, 40, 300)));
for (const stretch of fc.sample(stretches, RUNS)) {
  try {
    read(swell(sample, size, stretch));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
console.log(Math.ceil(process.resourceUsage().maxRSS / 1024));
