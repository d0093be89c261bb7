import { useState, type ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import type { LibraryEntry } from '../../state/documents/library';
import type { DocumentStore } from '../../state/documents/store';
import { toastError } from '../../state/toasts';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { TextField } from '../ui/TextField';
import { nameFault } from './actions';

interface RenameDialogProps<T extends Document> {
  store: DocumentStore<T>;
  entry: LibraryEntry<T>;
  onClose: () => void;
}

export function RenameDialog<T extends Document>(props: RenameDialogProps<T>): ReactNode {
  const { store, entry, onClose } = props;
  const [name, setName] = useState(entry.document.name);
  return (
    <Dialog title={`Rename the ${store.config.kind.noun}`} onClose={onClose}>
      <Form
        className="with-button"
        onSubmit={() => void store.rename(entry.id, name.trim()).then(onClose, toastError)}
      >
        <TextField live hideLabel label="Name" value={name} check={nameFault} onChange={setName} />
        <Button type="submit" variant="primary">
          Rename
        </Button>
      </Form>
    </Dialog>
  );
}
