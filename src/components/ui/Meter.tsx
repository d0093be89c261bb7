import type { ReactNode } from 'react';
import styles from './Meter.module.css';

interface MeterProps {
  /** Read out in place of the bar, so it should hold the figures. */
  label: string;
  max: number;
  value?: number;
  colour?: string;
  /** In place of one value: several, stacked from the left. */
  parts?: readonly { value: number; colour: string }[];
}

export function Meter(props: MeterProps): ReactNode {
  const { label, max, parts = [{ value: props.value ?? 0, colour: props.colour }] } = props;
  return (
    <div className={styles.meter}>
      <span className="visually-hidden">{label}</span>
      {parts.map(({ value, colour = 'var(--gold)' }, index) => (
        <i key={index} style={{ width: `${(100 * value) / (max || 1)}%`, background: colour }} />
      ))}
    </div>
  );
}
