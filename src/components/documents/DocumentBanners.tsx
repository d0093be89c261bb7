import type { ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { useSession, type DocumentStore } from '../../state/documents/store';
import { Banner, type BannerAction } from '../ui/Notice';
import { addAndShow, exportDocument } from './actions';

/** Says so, across the top of the screen, when the open document is read-only or cannot be saved. */
export function DocumentBanners<T extends Document>(props: { store: DocumentStore<T> }): ReactNode {
  const { store } = props;
  const session = useSession(store);
  const { noun } = store.config.kind;
  if (session?.origin === 'shared') {
    const makeCopy = (): void => addAndShow(store, session.present);
    return (
      <Banner actions={[{ label: 'Make a copy', variant: 'primary', run: makeCopy }]}>
        <strong>A shared {noun}.</strong> It is read-only. Make a copy to change it.
      </Banner>
    );
  }
  if (!session?.failure) return null;
  const exportIt = (): void => exportDocument(store, session.present);
  const actions: BannerAction[] = [
    { label: `Export the ${noun}`, variant: 'primary', run: exportIt },
    { label: 'Try again', run: () => void store.save() },
  ];
  return (
    <Banner tone="refusal" actions={actions}>
      <strong>{session.failure}.</strong> This {noun} is not saved, and will be lost when the tab
      closes.
    </Banner>
  );
}
