import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resized, sizeOf } from './model/forces';
import { partiesOf } from './parties';

const classesOf = (members) =>
  partiesOf({ members }, 5).map((party) => party.map((one) => one.class).join(' '));

test('classes are dealt round the parties, so that each has its share of wizards', () => {
  expect(
    classesOf([
      { class: 'knight', count: 8 },
      { class: 'wizard', count: 2 },
    ]),
  ).toEqual(['knight knight knight knight wizard', 'knight knight knight knight wizard']);
});

test('those who name a party keep it, and the absent have none', () => {
  const members = [
    { class: 'lord', count: 1, party: 2 },
    { class: 'elf', count: 2, party: 1 },
    { class: 'knight', count: 1, party: 1, absent: true },
  ];
  expect(classesOf(members)).toEqual(['elf elf', 'lord']);
});

const anyMembers = fc.array(
  fc.record({
    class: fc.constantFrom('knight', 'elf', 'lord'),
    count: fc.integer({ min: 1, max: 30 }),
  }),
  { minLength: 1 },
);

test('everyone is in one party of at most five', () => {
  fc.assert(
    fc.property(anyMembers, (members) => {
      const parties = partiesOf({ members }, 5);
      expect(parties.flat()).toHaveLength(sizeOf({ members }));
      expect(parties.every(({ length }) => length >= 1 && length <= 5)).toBe(true);
    }),
  );
});

test('a resized group has exactly the size asked for', () => {
  fc.assert(
    fc.property(
      anyMembers,
      fc.nat(500),
      (members, size) => sizeOf(resized({ members }, size)) === size,
    ),
  );
});
