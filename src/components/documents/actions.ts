import { navigate } from 'wouter/use-hash-location';
import type { Document } from '../../engine/documents/document';
import { documentName } from '../../engine/documents/fields';
import { countOf, listOf } from '../../engine/words';
import { fileText, importFile } from '../../state/documents/files';
import type { DocumentStore } from '../../state/documents/store';
import { toast, toastError } from '../../state/toasts';
import { chooseFiles, download } from '../ui/transfer';

export function showDocument<T extends Document>(store: DocumentStore<T>, id: string): void {
  navigate(`${store.config.path}/${id}`);
}

export function addAndShow<T extends Document>(store: DocumentStore<T>, document: T): void {
  showDocument(store, store.add(document));
}

export function startBlank<T extends Document>(store: DocumentStore<T>): void {
  store.config.blank().then((blank) => addAndShow(store, blank), toastError);
}

export function exportDocument<T extends Document>(store: DocumentStore<T>, document: T): void {
  const ending = `.${store.config.kind.noun.replaceAll(' ', '-')}.json`;
  fileText(store, document).then((text) => download(document.name, ending, text), toastError);
}

/** Imports a document and opens it, or imports a library and says how many came. */
export async function openFile<T extends Document>(
  store: DocumentStore<T>,
  file: File,
): Promise<void> {
  const { ids, remarks } = await importFile(store, file);
  if (ids.length === 1) showDocument(store, ids[0]!);
  toast(`Imported ${countOf(ids.length, store.config.kind.noun)} from ${file.name}.`);
  if (remarks.length > 0) {
    toast(`${file.name}: ${listOf([...new Set(remarks)], 20)}`, { tone: 'refusal' });
  }
}

export function chooseAndOpen<T extends Document>(store: DocumentStore<T>): void {
  chooseFiles((files) => files.forEach((file) => void openFile(store, file).catch(toastError)));
}

export async function removeWithUndo<T extends Document>(
  store: DocumentStore<T>,
  id: string,
): Promise<void> {
  const document = await store.load(id);
  const wasOpen = store.session?.id === id;
  await store.remove(id);
  const restore = (): void => {
    store.add(document, id);
    if (wasOpen) showDocument(store, id);
  };
  toast(`Deleted “${document.name}”.`, { action: { label: 'Undo', run: restore } });
}

export function nameFault(name: string): string | undefined {
  if (name.trim() === '') return 'Type a name';
  const fault = documentName.safeParse(name).error?.issues[0];
  return fault && `A name ${fault.message}`;
}
