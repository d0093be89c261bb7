import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { compileMap } from '../map/compile';
import { triggerKey } from '../model/trigger';
import { NEVER } from '../time';
import { fallenAt } from './fallen';

const field = compileMap(gameData, { kind: 'castle' });
const fall = (id) => ({ event: 'gate-fell', id });
const scenario = { structures: [{ kind: 'gate', id: 1, destroyed: true }] };
const events = { [triggerKey(fall(5))]: 100, [triggerKey(fall(6))]: 200 };

test.each([
  [99, [1]],
  [100, [1, 5]],
  [NEVER, [1, 4]],
])('a phase that begins at %d finds gates %j down', (start, ids) => {
  const fallen = fallenAt(field, scenario, { start, awaited: [fall(4)] }, events);
  expect(fallen.map(({ id }) => id).toSorted((a, b) => a - b)).toEqual(ids);
});
