import type { ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { useSession, type DocumentStore } from '../../state/documents/store';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Notice';
import { addAndShow, exportDocument } from './actions';

/** Says so, across the top of the screen, when the open document is read-only or cannot be saved. */
export function DocumentBanners<T extends Document>(props: { store: DocumentStore<T> }): ReactNode {
  const { store } = props;
  const session = useSession(store);
  const { noun } = store.config.kind;
  if (session?.origin === 'shared') {
    const makeCopy = (
      <Button small variant="primary" onClick={() => addAndShow(store, session.present)}>
        Make a copy
      </Button>
    );
    return (
      <Banner actions={makeCopy}>
        <strong>A shared {noun}.</strong> It is read-only, and your own are untouched.
      </Banner>
    );
  }
  if (!session?.failure) return null;
  const actions = (
    <>
      <Button small variant="primary" onClick={() => exportDocument(store, session.present)}>
        Export the {noun}
      </Button>
      <Button small onClick={() => void store.save()}>
        Try again
      </Button>
    </>
  );
  return (
    <Banner tone="refusal" actions={actions}>
      <strong>{session.failure}.</strong> This {noun} is not saved, and will be lost when the tab
      closes.
    </Banner>
  );
}
