import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { at, planOf } from '../../../test/city';
import { readRecord } from '../documents/storage';
import { plans } from './plans';

test('a plan is saved even while the game data cannot be loaded', async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  const plan = planOf(1, [at('well', 2, 2)]);
  const id = plans.add(plan);
  await plans.save();
  expect((await readRecord(id))?.document).toEqual(plan);
});
