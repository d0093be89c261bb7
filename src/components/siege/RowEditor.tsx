import type { ReactNode } from 'react';
import styles from './Panels.module.css';

/** With the row above it, which says what is being edited. */
function reveal(editor: HTMLElement | null): void {
  editor?.closest('li')?.scrollIntoView({ block: 'nearest' });
}

/** The fields that open under a row of a list, often below the panel's lower edge. */
export function RowEditor({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset ref={reveal} className={styles.editor} aria-label={label}>
      {children}
    </fieldset>
  );
}
