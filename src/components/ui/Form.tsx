import type { ReactNode, SyntheticEvent } from 'react';
import styles from './Field.module.css';

interface FormProps {
  /** Run by Enter or a `type="submit"` button, and never while a field holds refused text. */
  onSubmit?: () => void;
  /** Run by a `type="reset"` button, which also clears refused text. */
  onReset?: () => void;
  /** Without one, the form takes no part in the layout. */
  className?: string;
  children: ReactNode;
}

export function Form({ onSubmit, onReset, className, children }: FormProps): ReactNode {
  const handler = (action?: () => void) => (event: SyntheticEvent) => {
    event.preventDefault();
    // React passes a dialog's events on to the form that rendered the dialog.
    if (event.target === event.currentTarget) action?.();
  };
  return (
    <form
      className={className ?? styles.form}
      onSubmit={handler(onSubmit)}
      onReset={handler(onReset)}
    >
      {children}
    </form>
  );
}
