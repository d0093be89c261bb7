import assert from 'node:assert';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { validate } from '../src/engine/documents/json';
import { InputError } from '../src/engine/input-error';
import { readRosterFile } from '../src/engine/siege/roster/read-roster';
import { newRoster, rosterKind } from '../src/engine/siege/roster/roster';
import { loadVocabulary } from '../src/engine/siege/roster/vocabulary';
import { readBundled } from './data';
import { workbookOf } from './workbook';

// Run by read-roster.slow.test.ts, in a process with little memory.

/** Of processor time. It catches runaway work, and is no benchmark. */
const MOST_SECONDS = 10;
const ADDRESS = 'some.one@example.com';
const PIECES = [
  ...'BK|SM|GM|Dark Knight|Axe|Rồng|Name|Class|Party 1|Absent|no|400|20:00| - |-|, |,|;|\t|\n|\n|\r\n|:|(|)|[|]|"|@|**|~~|❌|1. | |{"signUps":[|{"name":|}|=|/|?|\u0301|<:a:1>|x'.split(
    '|',
  ),
  '|',
  ` ${ADDRESS} `,
];

const vocabulary = await loadVocabulary(readBundled);
const counts = { read: 0, refused: 0, slowestSeconds: 0 };

async function check(bytes) {
  const before = process.cpuUsage();
  try {
    const reading = await readRosterFile(vocabulary, 'list', bytes);
    assert(!JSON.stringify(reading).includes(ADDRESS), 'kept an address');
    const players = reading.players.map(({ name }) => ({ name, class: 'knight' }));
    assert(
      players.every(({ name }) => name.trim() !== ''),
      'read an empty name',
    );
    assert.doesNotThrow(() => validate('roster', rosterKind.schema, newRoster('Kept', players)));
    counts.read++;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    counts.refused++;
  }
  const seconds = process.cpuUsage(before).user / 1e6;
  counts.slowestSeconds = Math.max(counts.slowestSeconds, seconds);
  assert(seconds < MOST_SECONDS, `took ${seconds} s`);
}

const textOf = (maxLength) =>
  fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: 'max' })
    .map((pieces) => pieces.join(''));
const filled = (text, length) => text.repeat(Math.ceil(length / text.length)).slice(0, length);
const vast = fc
  .tuple(textOf(4), fc.constantFrom(190, 4000, 19_000), fc.constantFrom(45_000, 600_000))
  .map(([text, width, length]) => filled(`${filled(text, width)}\n`, length));

const parts = unzipSync(
  workbookOf([
    ['Name', 'Class'],
    ['Axe', 'BK'],
    [ADDRESS, 'SM'],
  ]),
);
const damagedWorkbook = fc
  .tuple(
    fc.constantFrom(...Object.keys(parts)),
    fc.nat(),
    fc.constantFrom('', '9999', '999999', 'ZZ', 'ZZZZ', '<', '"'),
  )
  .map(([name, at, text]) => {
    const xml = new TextDecoder().decode(parts[name]);
    const place = at % xml.length;
    return zipSync({
      ...parts,
      [name]: strToU8(xml.slice(0, place) + text + xml.slice(place + Number(text === ''))),
    });
  });

// A title may come again, so each of these lines is held against the first.
await check(strToU8('Dark Knight\n'.repeat(4000)));

for (const [files, numRuns] of [
  [textOf(40).map((text) => strToU8(text)), 10_000],
  [fc.uint8Array({ maxLength: 200 }), 500],
  [damagedWorkbook, 2000],
  [vast.map((text) => strToU8(text)), 40],
])
  await fc.assert(fc.asyncProperty(files, check), { numRuns, endOnFailure: true });
console.log(JSON.stringify(counts));
