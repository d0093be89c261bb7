import { useId, type ReactNode } from 'react';
import styles from './Segmented.module.css';

export interface Choice<T> {
  value: T;
  label: ReactNode;
}

interface SegmentedProps<T> {
  /** Read out, not shown. */
  label: string;
  value: T;
  options: readonly Choice<T>[];
  disabled?: boolean;
  onChange: (value: T) => void;
}

export function Segmented<T extends string | number>(props: SegmentedProps<T>): ReactNode {
  const { label, value, options, disabled, onChange } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.track}>
      {options.map((option) => (
        <label key={option.value} className={styles.segment}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
