import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { documentName } from '../../engine/documents/fields';
import { setPreview, switchBack } from '../rules-in-use';
import { queryClient } from '../query-client';
import { useToasts } from '../toasts';
import { fileText, importFile, libraryText } from './files';
import { readLibrary } from './library';
import { withSuffix } from './config';
import { writeRecord } from './storage';
import { DocumentStore } from './store';

const note = (name, text = '') => ({ format: 'note', version: 1, name, text });
const config = {
  kind: {
    noun: 'note',
    format: 'note',
    megabytes: 1,
    schema: z.object({
      format: z.string(),
      version: z.number(),
      name: documentName,
      text: z.string(),
    }),
    migrations: [],
  },
  path: '/notes',
  examples: async () => [note('Example')],
  fromLink: async (payload) => note('Shared', payload),
};

async function newTab(id) {
  const store = new DocumentStore(config);
  await store.open(id);
  return store;
}

function write(store, text) {
  store.edit((draft) => void (draft.text = text));
  return store.save();
}

const ownNotes = async (store) => (await readLibrary(store)).own.map(({ document }) => document);

beforeEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  globalThis.indexedDB = new IDBFactory();
});

test('an example is saved only once it is changed, and the next visit starts there', async () => {
  const store = await newTab();
  expect(await ownNotes(store)).toEqual([]);
  await write(store, 'mine');
  expect((await newTab()).session).toMatchObject({ origin: 'library', present: { text: 'mine' } });
  expect(await store.load('example-example')).toEqual(note('Example'));
});

test('each undo returns exactly the previous document, and redo the next', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.string({ minLength: 1 })), async (texts) => {
      const store = await newTab('example-example');
      for (const text of texts) void write(store, text);
      for (const text of ['', ...texts].slice(0, -1).toReversed()) {
        store.undo();
        expect(store.session.present.text).toBe(text);
      }
      for (const text of texts) {
        store.redo();
        expect(store.session.present.text).toBe(text);
      }
      await store.save();
    }),
    { numRuns: 20 },
  );
});

test('two tabs that edit one document both keep their work', async () => {
  const first = await newTab();
  await write(first, 'start');
  const second = await newTab(first.session.id);
  await write(first, 'first');
  await write(second, 'second');
  await write(second, 'second again');
  expect(await ownNotes(first)).toHaveLength(2);
  expect(await ownNotes(first)).toEqual(
    expect.arrayContaining([note('Example', 'first'), note('Example (this tab)', 'second again')]),
  );
});

test('a tab with nothing unsaved catches up, and then needs no fork', async () => {
  const first = await newTab();
  await write(first, 'start');
  const second = await newTab(first.session.id);
  await write(first, 'first');
  await second.catchUp();
  await write(second, `${second.session.present.text}, second`);
  expect(await ownNotes(first)).toEqual([note('Example', 'first, second')]);
});

test('a shared document cannot be changed, and is not stored', async () => {
  const store = await newTab('shared/hello');
  await write(store, 'changed');
  expect(store.session.present.text).toBe('hello');
  expect(await ownNotes(store)).toEqual([]);
});

test('an edit that would not open again is refused', async () => {
  const store = await newTab();
  store.edit((draft) => void (draft.name = 'x'.repeat(121)));
  expect(store.session.present.name).toBe('Example');
  expect(useToasts.getState().at(-1).message).toContain('name is too long by 1 character');
});

test('a damaged record is listed with its cause, and a visit starts past it', async () => {
  await write(await newTab(), 'sound');
  const document = { ...note('Broken'), text: 5 };
  await writeRecord({ id: 'bad', format: 'note', revision: 1, savedAt: Date.now() + 1, document });
  const store = await newTab();
  expect(store.session.present.text).toBe('sound');
  const [damaged] = (await readLibrary(store)).damaged;
  expect(damaged.cause).toBe('The saved note: text must be text, but is 5');
  await expect(store.open('bad')).rejects.toThrow('The saved note: text: must be text, but is 5');
  expect(store.session.present.text).toBe('sound');
});

test('when storage is full it says so, keeps the work, and saves once it can', async () => {
  const store = await newTab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await write(store, 'precious');
  expect(store.session.failure).toBe("This browser's storage is full");
  await store.open('shared/other');
  expect(await ownNotes(store)).toEqual([note('Example', 'precious')]);
  put.mockRestore();
  await store.save();
  expect((await newTab()).session.present.text).toBe('precious');
});

test('deleting the open document falls back to another', async () => {
  const store = await newTab();
  await write(store, 'gone');
  await store.remove(store.session.id);
  expect(store.session.origin).toBe('example');
  expect(await ownNotes(store)).toEqual([]);
});

test('deleting one document to make room keeps the unsaved work of another', async () => {
  const store = await newTab();
  const spare = store.add(note('Spare'));
  await write(store, 'stored');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await write(store, 'precious');
  await store.open(spare);
  await store.remove(spare);
  await store.save();
  expect(store.session.present.text).toBe('precious');
});

test('a file and a whole library come back equal, and a bad entry is reported', async () => {
  const store = await newTab();
  const { ids } = await importFile(store, new File([await fileText(store, note('A', 'é'))], 'a'));
  expect(await store.load(ids[0])).toEqual(note('A', 'é'));

  const library = JSON.parse(await libraryText(store));
  library.documents.push({ format: 'other' }, { ...note('B'), extra: 1 });
  const { remarks } = await importFile(store, new File([JSON.stringify(library)], 'all.json'));
  await store.save();
  expect(remarks).toEqual([
    expect.stringContaining('Left out: all.json, note 2 is not a Bastide note'),
    'Dropped the unknown field "extra" in “B”',
  ]);
  expect(
    (await ownNotes(store)).map(({ name }) => name).sort((a, b) => a.localeCompare(b)),
  ).toEqual(['A', 'A', 'B']);
});

test('a library comes back in its order, and its remarks name their document', async () => {
  const store = await newTab();
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const documents = [note('Newest'), { ...note('Oldest'), extra: 1 }];
  const file = JSON.stringify({ format: 'note-library', version: 1, name: '', documents });
  const { remarks } = await importFile(store, new File([file], 'all.json'));
  await store.save();
  expect(await ownNotes(store)).toEqual([note('Newest'), note('Oldest')]);
  expect(remarks).toEqual(['Dropped the unknown field "extra" in “Oldest”']);
});

test('the name of a copy stays within the limit', () => {
  expect(withSuffix(note('é'.repeat(60)), 'copy').name).toBe(`${'é'.repeat(56)} (copy)`);
});

test('a document that storage has lost is saved again', async () => {
  const store = await newTab();
  await write(store, 'precious');
  globalThis.indexedDB = new IDBFactory();
  await store.catchUp();
  expect((await newTab()).session.present.text).toBe('precious');
});

test('under a preview a rename goes to a copy, and switching back leaves the copy', async () => {
  const store = await newTab();
  await write(store, 'mine');
  const { id } = store.session;
  setPreview({ draft: { name: 'Draft' }, copies: [] });
  await store.rename(id, 'Renamed');
  expect(store.session.present.name).toBe('Renamed (preview)');
  switchBack();
  await vi.waitFor(() => expect(store.session).toMatchObject({ id, present: { name: 'Example' } }));
});

test('an open library is read again once for many documents added together', async () => {
  const store = await newTab();
  const refresh = vi.spyOn(queryClient, 'invalidateQueries');
  for (const name of 'abcde') store.add(note(name));
  await store.save();
  expect(refresh).toHaveBeenCalledOnce();
  expect(await ownNotes(store)).toHaveLength(5);
});

test.each([
  ['never began', false],
  ['ended unseen', true],
])(
  'an edit whose save %s as the page closed is there once, at the next visit',
  async (_, isSaved) => {
    const page = new EventTarget();
    const stash = Object.create({
      getItem: (key) => stash[key],
      setItem: (key, text) => (stash[key] = text),
      removeItem: (key) => delete stash[key],
    });
    vi.stubGlobal('localStorage', stash);
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
    const stamp = (document) => new Promise((resolve) => isSaved && resolve(document));
    const closing = new DocumentStore({ ...config, stamp });
    await closing.open();
    const saving = write(closing, 'last words');
    page.dispatchEvent(new Event('pagehide'));
    const left = { ...stash };
    if (isSaved) await saving;
    Object.assign(stash, left);

    expect(await ownNotes(await newTab())).toEqual([note('Example', 'last words')]);
    expect(Object.keys(stash)).toEqual([]);
  },
);
