import type { ReactNode } from 'react';
import { formatNumber } from '../../../engine/words';
import styles from './Gold.module.css';

interface LegendProps {
  rows: readonly { label: string; colour: string; value: number }[];
}

export function Legend({ rows }: LegendProps): ReactNode {
  return (
    <dl className={styles.legend}>
      {rows.map(({ label, colour, value }) => (
        <div key={label}>
          <dt>
            <i style={{ background: colour }} />
            {label}
          </dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
