import { useEffect, useState, type ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { isUnsaved, type Session } from '../../state/documents/config';
import { useSession, type DocumentStore } from '../../state/documents/store';
import styles from './DocumentBar.module.css';

/** A quicker save goes unmentioned, or the word would flicker at every edit. A closing tab stashes it. */
const SLOW_SAVE_MS = 300;

interface SaveStateProps<T extends Document> {
  store: DocumentStore<T>;
  untouched: string;
}

function wordFor(session: Session<unknown>, untouched: string, isSlow: boolean): string {
  if (session.origin !== 'library') return session.origin === 'example' ? untouched : 'Read-only';
  if (session.failure) return 'Not saved';
  return isSlow ? 'Saving…' : 'Saved';
}

export function SaveState<T extends Document>({ store, untouched }: SaveStateProps<T>): ReactNode {
  const session = useSession(store);
  const isSaving = session !== undefined && isUnsaved(session);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isSaving) return undefined;
    const timer = setTimeout(() => setSlow(true), SLOW_SAVE_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isSaving]);
  if (!session) return null;
  return (
    <span
      className={styles.state}
      data-saving={isSaving}
      data-failed={Boolean(session.failure)}
      data-testid="save-state"
    >
      {wordFor(session, untouched, isSlow)}
    </span>
  );
}
