import type { ReactNode } from 'react';
import type { Rate } from '../../../engine/siege/analysis/odds';
import styles from './Odds.module.css';

type Span = [from: number, to: number];

interface IntervalProps {
  /** All from 0 to 1. */
  whisker?: Span;
  box: Span;
  middle: number;
}

/** A value with its spread. The figures are always written beside it. */
export function Interval({ whisker, box, middle }: IntervalProps): ReactNode {
  const over = ([from, to]: Span): object => ({
    left: `${100 * from}%`,
    width: `${100 * (to - from)}%`,
  });
  return (
    <span className={styles.interval} aria-hidden>
      {whisker && <i className={styles.whisker} style={over(whisker)} />}
      <i className={styles.box} style={over(box)} />
      <i className={styles.median} style={{ left: `${100 * middle}%` }} />
    </span>
  );
}

export function RateInterval({ rate: { low, high, share } }: { rate: Rate }): ReactNode {
  return <Interval box={[low, high]} middle={share} />;
}
