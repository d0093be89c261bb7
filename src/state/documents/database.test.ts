import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { writeRecord } from './storage';

test('the first save asks the browser to keep the storage, and later ones do not', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  for (const id of ['first', 'second'])
    await writeRecord({ id, format: 'note', revision: 1, savedAt: 0, document: {} });
  expect(persist).toHaveBeenCalledOnce();
});
