import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { at, planOf } from '../../../test/city';
import { readRecord } from '../documents/storage';
import { useToasts } from '../toasts';
import { editPlan, offerUndo, plans } from './plans';

test('a plan is saved even while the game data cannot be loaded', async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  const plan = planOf(1, [at('well', 2, 2)]);
  const id = plans.add(plan);
  await plans.save();
  expect((await readRecord(id))?.document).toEqual(plan);
});

test('an offered Undo takes back its own edit, and is withdrawn by a further one', async () => {
  await plans.open(plans.add(planOf(1)));
  const raise = () => {
    editPlan(() => ({ cityRank: 2 }));
    offerUndo('Raised.');
  };
  raise();
  await plans.save();
  useToasts.getState()[0].action.run();
  expect(plans.session.present.cityRank).toBe(1);
  raise();
  editPlan(() => ({ budget: 900 }));
  expect(useToasts.getState()).toEqual([]);
});
