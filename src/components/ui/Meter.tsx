import type { ReactNode } from 'react';
import styles from './Meter.module.css';

interface MeterProps {
  /** Read out in place of the bar, so it should hold the figures. */
  label: string;
  max: number;
  /** Stacked from the left. */
  parts: readonly { value: number; colour: string }[];
}

export function Meter({ label, max, parts }: MeterProps): ReactNode {
  return (
    <div className={styles.meter}>
      <span className="visually-hidden">{label}</span>
      {parts.map(({ value, colour }, index) => (
        <i key={index} style={{ width: `${(100 * value) / (max || 1)}%`, background: colour }} />
      ))}
    </div>
  );
}
