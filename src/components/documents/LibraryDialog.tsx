import { Copy, Download, Ellipsis, FilePlus2, Pencil, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { libraryText } from '../../state/documents/files';
import { useLibrary, type LibraryEntry } from '../../state/documents/library';
import { withSuffix } from '../../state/documents/config';
import { toastError } from '../../state/toasts';
import { Button, ButtonRow } from '../ui/Button';
import type { UiCommand } from '../ui/commands';
import { Dialog } from '../ui/Dialog';
import { Menu } from '../ui/Menu';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { focusToastAction } from '../ui/Toasts';
import { download } from '../ui/transfer';
import { chooseAndOpen, exportDocument, removeWithUndo, showDocument, startBlank } from './actions';
import styles from './Dialogs.module.css';
import type { DocumentDialogProps } from './presentation';
import { RenameDialog } from './RenameDialog';

const PAGE = 24;
const savedTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function LibraryDialog<T extends Document>(props: DocumentDialogProps<T>): ReactNode {
  const { store, Thumbnail, describe, onClose } = props;
  const { noun } = store.config.kind;
  const { own = [], examples = [], damaged = [], failure } = useLibrary(store) ?? {};
  const [renaming, setRenaming] = useState<LibraryEntry<T>>();
  const [shown, setShown] = useState(PAGE);

  const commandsFor = (entry: LibraryEntry<T>): UiCommand[] => [
    { label: 'Rename', icon: Pencil, run: () => setRenaming(entry) },
    { label: 'Duplicate', icon: Copy, run: () => store.add(withSuffix(entry.document, 'copy')) },
    { label: 'Export', icon: Download, run: () => exportDocument(store, entry.document) },
    {
      label: 'Delete',
      icon: Trash2,
      run: () => void removeWithUndo(store, entry.id).then(focusToastAction, toastError),
    },
  ];
  const card = (entry: LibraryEntry<T>, commands?: UiCommand[]): ReactNode => (
    <li key={entry.id} className={styles.card}>
      <button
        aria-current={entry.id === store.session?.id}
        onClick={() => {
          showDocument(store, entry.id);
          onClose();
        }}
      >
        <span className={styles.thumbnail}>
          <Thumbnail document={entry.document} />
        </span>
        <strong>{entry.document.name || 'Untitled'}</strong>
        <small>{describe(entry.document)}</small>
        {commands && <small>{entry.savedAt ? savedTime.format(entry.savedAt) : 'Not saved'}</small>}
      </button>
      {commands && (
        <Menu
          groups={[commands]}
          trigger={<Button small icon={Ellipsis} aria-label={`More for ${entry.document.name}`} />}
        />
      )}
    </li>
  );
  const exportAll = (): void =>
    void libraryText(store).then((text) => download(`bastide ${noun}s`, '.json', text), toastError);

  const footer = (
    <>
      <Button icon={Upload} onClick={() => chooseAndOpen(store)}>
        Import
      </Button>
      <Button icon={Download} disabled={own.length === 0} onClick={exportAll}>
        Export all
      </Button>
      <Button
        variant="primary"
        icon={FilePlus2}
        onClick={() => {
          startBlank(store);
          onClose();
        }}
      >
        New {noun}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title="Library"
      description="Kept in this browser only."
      footer={footer}
      onClose={onClose}
    >
      {failure && (
        <Notice tone="refusal" title={`${failure}.`}>
          Export what you want to keep.
        </Notice>
      )}
      {own.length > 0 && (
        <Section title={`Your ${noun}s`} aside={own.length}>
          <ul className={styles.cards}>
            {own.slice(0, shown).map((entry) => card(entry, commandsFor(entry)))}
          </ul>
          {own.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
        </Section>
      )}
      {damaged.map(({ id, cause, content }) => (
        <Notice key={id} tone="refusal" title={`A ${noun} does not open.`}>
          {cause}
          <ButtonRow>
            <Button small onClick={() => download('damaged', '.json', content)}>
              Export the damaged file
            </Button>
            <Button small onClick={() => void store.remove(id).catch(toastError)}>
              Delete forever
            </Button>
          </ButtonRow>
        </Notice>
      ))}
      {examples.length > 0 && (
        <Section title="Examples">
          <ul className={styles.cards}>{examples.map((entry) => card(entry))}</ul>
        </Section>
      )}
      {renaming && (
        <RenameDialog store={store} entry={renaming} onClose={() => setRenaming(undefined)} />
      )}
    </Dialog>
  );
}
