import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { example, gameData, scenarioOf } from '../../../test/siege';
import { compileMap } from '../../engine/siege/map/compile';
import { withSuffix } from '../documents/config';
import { estimateOdds, forgetOdds, useOdds } from './odds';
import { whyOtherBattles, whyOutdated } from './question';
import { rivalsAmong } from './rivals';

const [skirmish, castle] = await Promise.all(['skirmish', 'castle'].map(example));
const about = (scenario) => ({ data: gameData, scenario, ours: 1, range: { min: 80, max: 120 } });

it("outdates a result when the enemy's range changes, though its runs can still be watched", () => {
  const asked = about(skirmish);
  const now = { ...asked, range: { min: 80, max: 200 } };
  expect(whyOutdated(asked, about(skirmish))).toBeUndefined();
  expect(whyOutdated(asked, now)).toBe('This is for an enemy at 80 to 120 %.');
  expect(whyOtherBattles(asked, now)).toBeUndefined();
});

it('says why a scenario has no odds, and forgets it with the scenario', () => {
  estimateOdds(about(scenarioOf([[{ size: 6000 }], [{ size: 4052 }]])));
  expect(useOdds.getState().failure.message).toContain('The battle has 10,052 players');
  forgetOdds();
  expect(useOdds.getState().failure).toBeUndefined();
});

it.each([skirmish, castle])('offers a duplicate of $name its bundled original', (original) => {
  const examples = [skirmish, castle].map((document) => ({ id: document.name, document }));
  const question = about(withSuffix(original, 'copy'));
  const rivals = rivalsAmong({ own: [], examples }, compileMap(gameData, original.map), question);
  expect(rivals.get(original.name)).toEqual({
    name: original.name,
    script: original.alliances[1].script,
  });
});
