import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { readLink, writeLink } from './link';
import { screenOfLink } from './link-address';

const schema = z.object({ format: z.literal('note'), version: z.number(), name: z.string() });
const kind = {
  document: { noun: 'note', format: 'note', megabytes: 1, schema, migrations: [] },
  screen: 'notes',
  code: 99,
};
const note = { format: 'note', version: 1, name: 'Hold the east gate ⚔' };
const link = writeLink(kind, 'https://example.org/app/#/old', note);
const start = link.lastIndexOf('/') + 1;

test('a link names its screen, and opens whole or by its payload', () => {
  expect(link).toMatch(/^https:\/\/example.org\/app\/#\/notes\/shared\/[\w-]+$/);
  expect(screenOfLink(link)).toBe('notes');
  expect(screenOfLink('notes/shared/a.json')).toBeUndefined();
  expect(readLink(kind, link)).toEqual(note);
  expect(readLink(kind, link.slice(start))).toEqual(note);
});

test('it survives mail and chat', () => {
  const wrapped = `${link.slice(0, start + 9)}\r\n ${link.slice(start + 9)}`;
  for (const text of [
    `<${link}>`,
    `see (${link}).`,
    ` ${link} and more`,
    wrapped,
    link.replace('#', '%23'),
    `${link}\nSee you`,
  ]) {
    expect(readLink(kind, text)).toEqual(note);
  }
});

test('a link cut anywhere is said to be cut off', () => {
  for (let length = start; length < link.length; length++) {
    expect(() => readLink(kind, link.slice(0, length))).toThrow(/is cut off/);
  }
});

test('a changed character never gives another document', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: start, max: link.length - 2 }),
      fc.string({ minLength: 1, maxLength: 1 }),
      (place, other) => {
        fc.pre(other !== link[place]);
        expect(() => readLink(kind, link.slice(0, place) + other + link.slice(place + 1))).toThrow(
          /is cut off or was changed/,
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test('another kind, a newer version and an oversized document are each named', () => {
  expect(() => readLink({ ...kind, code: 98 }, link)).toThrow('does not hold a note');
  expect(() => readLink(kind, writeLink(kind, '', { ...note, version: 2 }))).toThrow(
    /newer Bastide/,
  );
  const swollen = writeLink(kind, '', { ...note, name: ' '.repeat(20_000_000) });
  expect(() => readLink(kind, swollen)).toThrow('limit of 1 MB');
});

test('an older link is migrated', () => {
  const migrations = [(older) => ({ ...older, name: older.name.toUpperCase() })];
  const later = { ...kind, document: { ...kind.document, migrations } };
  expect(readLink(later, link)).toEqual({ ...note, version: 2, name: 'HOLD THE EAST GATE ⚔' });
});
