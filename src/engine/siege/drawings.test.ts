import { expect, test } from 'vitest';
import { example, gameData, scenarioOf } from '../../../test/siege';
import { readLink, writeLink } from '../documents/link';
import { withoutDrawings } from './drawings';
import { scenarioLink } from './link/scenario-link';
import { compileMap } from './map/compile';
import { scenarioAsKnown } from './net/live/room-state';
import { refit } from './refit';
import { Rehearsal } from './rehearsal/rehearsal';
import { hasSameBattle } from './rehearsal/revision';

const plain = scenarioOf([[{ size: 3 }], [{ size: 3 }]], { minutes: 1 });
const note = (text) => ({ kind: 'note', colour: 'red', points: [[93.5, 114]], text });
const drawn = {
  ...plain,
  alliances: plain.alliances.map((alliance, index) => ({
    ...alliance,
    drawing: [note(`Secret ${index}`)],
  })),
};

test('a drawing changes no battle, and drawing does not fight one again', () => {
  const [before, after] = [plain, drawn].map((scenario) => Rehearsal.open(gameData, scenario));
  for (const rehearsal of [before, after]) while (!rehearsal.isComputed) rehearsal.computeAhead();
  expect(after.battleAt(600).state.bytes).toEqual(before.battleAt(600).state.bytes);
  expect(before.revised(drawn)).toBe(before);
  expect(before.computedTick).toBe(600);
  expect(hasSameBattle(plain, drawn)).toBe(true);
  expect(withoutDrawings(drawn)).toEqual(plain);
});

test('an alliance is sent its own drawing alone, and an outsider none', () => {
  const secretsOf = (own) => JSON.stringify(scenarioAsKnown(drawn, own)).match(/Secret \d/g);
  expect([0, 1, -1].map(secretsOf)).toEqual([['Secret 0'], ['Secret 1'], null]);
});

test('a link holds the drawings', () => {
  expect(readLink(scenarioLink, writeLink(scenarioLink, 'https://example.org/', drawn))).toEqual(
    drawn,
  );
});

test('a drawing of the castle does not move to a city', async () => {
  const { map } = await example('thornhold');
  const [city, castle] = [map, plain.map].map((it) => compileMap(gameData, it));
  expect(refit(gameData, castle, drawn).scenario).toEqual(drawn);
  const { scenario, dropped } = refit(gameData, city, { ...drawn, map }, castle);
  expect(scenario.alliances.map(({ drawing }) => drawing)).toEqual([undefined, undefined]);
  expect(dropped[0]).toMatch(/the drawing of .* \(it was for the castle\)/);
});
