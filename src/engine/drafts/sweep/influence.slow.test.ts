import { expect, test } from 'vitest';
import { bundled as data } from '../../../../test/drafts';
import { faked } from '../../../../test/sweep';
import { figuresBehind } from './figures';
import { rankFigures } from './influence';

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
