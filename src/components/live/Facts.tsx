import type { ReactNode } from 'react';
import styles from './Live.module.css';

export type Fact = [name: string, value: string | undefined];

export function Facts({ rows }: { rows: (Fact | false)[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {rows
        .filter((fact) => fact !== false)
        .map(([name, value], row) => (
          <div key={row} data-testid={name}>
            <dt>{name}</dt>
            <dd className={value === undefined ? 'muted' : undefined}>{value ?? 'unknown'}</dd>
          </div>
        ))}
    </dl>
  );
}
