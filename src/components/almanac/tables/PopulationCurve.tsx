import type { ReactNode } from 'react';
import type { TownAllowance, TownStep } from '../../../engine/almanac/population';
import { formatNumber } from '../../../engine/words';
import styles from './Curve.module.css';

interface CurveProps {
  steps: TownStep[];
  standing: TownAllowance;
}

/** A column for each town. The table under it holds the same figures for screen readers. */
export function PopulationCurve({ steps, standing }: CurveProps): ReactNode {
  const last = steps.at(-1)!;
  const heightOf = (population: number): string => `${100 * Math.min(1, population / last.total)}%`;
  const stateOf = ({ town }: TownStep): string | undefined => {
    if (town <= standing.allowed) return 'reached';
    return town === standing.next?.town ? 'next' : undefined;
  };
  return (
    <div className={styles.curve} aria-hidden>
      <p className={styles.top}>
        {formatNumber(last.total)} for town {last.town}
      </p>
      {steps.map((step) => (
        <div
          key={step.town}
          data-state={stateOf(step)}
          title={`Town ${step.town}: ${formatNumber(step.total)}`}
        >
          <i style={{ height: heightOf(step.total) }} />
          <span>{step.town}</span>
        </div>
      ))}
      <p className={styles.you} style={{ bottom: heightOf(standing.total) }}>
        You: {formatNumber(standing.total)}
      </p>
    </div>
  );
}
