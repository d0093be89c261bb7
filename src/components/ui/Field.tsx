import { useId, type ReactNode } from 'react';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  disabled?: boolean;
}

interface ControlProps {
  id: string;
  className?: string;
  disabled?: boolean;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

/** A label, a control and a line under it, tied together for screen readers. */
export function Field(
  props: FieldProps & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const { label, hideLabel, hint, error, disabled, children } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        disabled,
        'aria-invalid': Boolean(error),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.label} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

/** Fields side by side, in equal columns. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
