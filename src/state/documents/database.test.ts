import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { readRecords, writeRecord } from './storage';

test('the first save asks the browser to keep the storage, and later ones do not', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  for (const id of ['first', 'second'])
    await writeRecord({ id, format: 'note', revision: 1, savedAt: 0, document: {} });
  expect(persist).toHaveBeenCalledOnce();
});

test('a record of 0.1.0 is read and saved over, and one with broken text hides no other', async () => {
  const fields = { format: 'mixed', revision: 1, savedAt: 0 };
  await writeRecord({ ...fields, id: 'new', document: { name: 'Été 🏰' } });
  const database = await openDB('bastide');
  await database.put('documents', { ...fields, id: 'old', document: { name: 'Old' } });
  await database.put('documents', { ...fields, id: 'cut', json: '{"name":' });
  database.close();
  const documents = async () => (await readRecords('mixed')).map(({ document }) => document);
  expect(await documents()).toEqual(['{"name":', { name: 'Été 🏰' }, { name: 'Old' }]);

  await writeRecord({ ...fields, id: 'old', revision: 2, document: { name: 'Edited' } });
  expect((await documents()).at(-1)).toEqual({ name: 'Edited' });
});
