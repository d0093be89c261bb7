import type { ReactNode } from 'react';
import styles from './Field.module.css';

interface SwitchProps {
  label: string;
  checked: boolean;

  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      {label}
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}

        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
