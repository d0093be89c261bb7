import { expect, test } from 'vitest';
import { bundled as data } from '../../../../test/drafts';
import { faked } from '../../../../test/sweep';
import { figuresBehind } from './figures';
import { mostBattlesToRank, rankFigures } from './influence';

test('figures are ranked by the size of their effect, either way', async () => {
  const experiment = faked(
    (_, { model }) => 5000 + model.petDamagePercent - 50 * model.areaSkillChancePercent,
  );
  const figures = figuresBehind(data, 'captures', ['model.json']).slice(0, 11);
  const { ranked } = await rankFigures(experiment, figures);
  expect(ranked.slice(0, 3).map(({ name, change }) => [name, change.mean])).toEqual([
    ['Player model: area skill chance percent', -500],
    ['Player model: pet damage percent', 4],
    [expect.any(String), 0],
  ]);
});

test.each([3, 1000])('a ranking on %i seeds fights no more battles than it says', async (runs) => {
  let battles = 0;
  const { measure, ...experiment } = faked(({ seed }, { model }) => {
    battles++;
    return (seed * model.sight) % 3;
  });
  const figures = figuresBehind(data, 'captures', ['model.json']).slice(0, 12);
  await rankFigures({ ...experiment, measure: { ...measure, runs } }, figures);
  expect(battles).toBeLessThanOrEqual(mostBattlesToRank(12, runs));
  expect(battles).toBeGreaterThan(0.9 * mostBattlesToRank(12, runs));
  expect(mostBattlesToRank(1000, runs)).toBe(5000 + 20 * runs);
});
