import type { ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { useSession } from '../../state/documents/store';
import { LibraryDialog } from './LibraryDialog';
import type { DocumentDialogProps } from './presentation';
import { RenameDialog } from './RenameDialog';
import { ShareDialog } from './ShareDialog';

export type DialogName = 'library' | 'rename' | 'share';

/** The dialogs behind the document bar, loaded together when the first is asked for. */
export function DocumentDialog<T extends Document>(
  props: DocumentDialogProps<T> & { name: DialogName },
): ReactNode {
  const { name, ...rest } = props;
  const session = useSession(props.store)!;
  const entry = { id: session.id, document: session.present };
  switch (name) {
    case 'library':
      return <LibraryDialog {...rest} />;
    case 'rename':
      return <RenameDialog {...rest} entry={entry} />;
    case 'share':
      return <ShareDialog {...rest} document={session.present} />;
  }
}
