import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planKind } from '../../engine/city/plan';
import { readDocument } from '../../engine/documents/document';
import { draftKind } from '../../engine/drafts/draft';
import { scenarioKind } from '../../engine/siege/scenario';
import { importFile } from './files';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test.each([
  ['v1.library.json', scenarioKind, 'v1.scenario.json', 1],
  ['v1.plan-library.json', planKind, 'v1.plan.json', 2],
  ['v1.draft-library.json', draftKind, 'v1.draft.json', 1],
])('the exported %s opens whole', async (library, kind, oldest, count) => {
  const added = [];
  const store = { config: { kind }, add: (document) => String(added.push(document)) };
  const { remarks } = await importFile(store, new File([fixture(library)], library));
  expect(remarks).toEqual([]);
  expect(added).toHaveLength(count);
  expect(added[0]).toEqual(readDocument(kind, oldest, fixture(oldest)));
});
