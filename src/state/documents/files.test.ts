import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocument } from '../../engine/documents/document';
import { scenarioKind } from '../../engine/siege/scenario';
import { importFile } from './files';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test('an exported library of version 1 opens whole', async () => {
  const added = [];
  const store = { shelf: { kind: scenarioKind }, add: (document) => String(added.push(document)) };
  const { remarks } = await importFile(store, new File([fixture('v1.library.json')], 'library'));
  expect(remarks).toEqual([]);
  expect(added).toEqual([readDocument(scenarioKind, 'v1', fixture('v1.scenario.json'))]);
});
