import 'fake-indexeddb/auto';
import { afterEach, expect, it } from 'vitest';
import { scenarioOf } from '../../../test/siege';
import { setPreview } from '../rules-in-use';
import { useOpenings } from './openings';
import { editScenario, scenarios } from './scenarios';

const reseed = () => editScenario((draft) => void (draft.seed += 1));

async function openNew() {
  const id = scenarios.add(scenarioOf([[{ size: 1 }], [{ size: 1 }]]));
  await scenarios.open(id);
  return id;
}

async function openingsDuring(act) {
  const before = useOpenings.getState();
  await act();
  return useOpenings.getState() - before;
}

afterEach(() => setPreview(undefined));

it('counts another scenario as an opening, and an edit as none', async () => {
  expect(await openingsDuring(openNew)).toBe(1);
  expect(await openingsDuring(reseed)).toBe(0);
});

it('carries on when an edit during a preview goes to a copy', async () => {
  const id = await openNew();
  setPreview({ draft: { name: 'Draft' }, copies: [] });
  expect(await openingsDuring(reseed)).toBe(0);
  expect(scenarios.session.id).not.toBe(id);
});
