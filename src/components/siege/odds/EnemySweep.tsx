import type { ReactNode } from 'react';
import { breakEvenOf, type BreakEven } from '../../../engine/siege/analysis/sweep';
import { countOf, formatNumber } from '../../../engine/words';
import { sweepEnemySize, useOdds } from '../../../state/siege/odds';
import type { OddsQuestion } from '../../../engine/siege/advice/paired';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import { RateInterval } from './Interval';
import { JobButton, Outdated } from './Job';
import styles from './Odds.module.css';

function describe(breakEven: BreakEven): string {
  const enemies = countOf(breakEven.enemies, 'enemy', 'enemies');
  if (breakEven.kind !== 'found') {
    return breakEven.kind === 'above'
      ? `We still win half or more against ${enemies}, the most that were tried.`
      : `We win under half even against ${enemies}, the fewest that were tried.`;
  }
  const { surelyWon, surelyLost } = breakEven;
  return [
    `We win half of our battles against about ${enemies}.`,
    surelyWon === undefined ? '' : `We win most against ${formatNumber(surelyWon)}.`,
    surelyLost === undefined ? '' : `We lose most against ${formatNumber(surelyLost)}.`,
  ].join(' ');
}

export function EnemySweep({ question }: { question: OddsQuestion }): ReactNode {
  const sweep = useOdds((odds) => odds.sweep);
  return (
    <Section title="How many can we beat?">
      <p className={panels.note}>Repeats the runs against larger and smaller enemies.</p>
      <JobButton
        question={question}
        name="sweep"
        label="Find our limit"
        onStart={() => sweepEnemySize(question)}
      />
      {sweep && (
        <>
          <Outdated asked={sweep} now={question} />
          {sweep.isFinished && <output>{describe(breakEvenOf(sweep.points))}</output>}
          <ul>
            {sweep.points
              .toSorted((a, b) => a.percent - b.percent)
              .map(({ percent, enemies, wins }) => (
                <li key={percent} className={styles.row}>
                  {countOf(enemies, 'enemy', 'enemies')}
                  <RateInterval rate={wins} />
                  <small>{`won ${wins.count} of ${wins.runs}`}</small>
                </li>
              ))}
          </ul>
        </>
      )}
    </Section>
  );
}
