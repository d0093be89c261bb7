import { Fragment, type ReactNode } from 'react';
import type { FieldOutcome } from '../../../engine/almanac/fight';
import type { ScoreLine } from '../../../engine/almanac/scores';
import { formatNumber } from '../../../engine/words';
import { nameById } from '../../../engine/lists';
import { Card, type ToolProps } from '../ToolPage';
import { rounded } from '../wording';
import styles from './Battle.module.css';

/** "+ 30% terrain", or nothing for 0. */
function term(percent: number, name: string): string {
  return percent === 0
    ? ''
    : ` ${percent < 0 ? '−' : '+'} ${formatNumber(Math.abs(percent))}% ${name}`;
}

function factor(terms: string): string {
  return terms && ` × (1${terms})`;
}

function product({ count, strength }: ScoreLine): string {
  return `${formatNumber(count)} × ${formatNumber(strength)}`;
}

export function Working({ rules, outcome }: ToolProps & { outcome: FieldOutcome }): ReactNode {
  const { attack, defence, lossShare, winner } = outcome;
  const weighted = defence.fronts
    .map(({ share, total }) => `${rounded(100 * share)}% × ${rounded(total)}`)
    .join(' + ');
  const scores = [attack.total, defence.total].sort((a, b) => a - b).map((score) => rounded(score));
  const wall = factor(term(defence.wallPercent, 'wall'));

  return (
    <Card title="How it is worked out">
      <dl className={styles.working}>
        {attack.lines.map((line, at) => (
          <Step
            key={at}
            name={line.fighter.name + (line.isCommander ? ', commander' : '')}
            result={rounded(line.score)}
          >
            {product(line)}
            {factor(
              term(line.terrainPercent, 'terrain') + term(line.extraPercent, 'skill and bonus'),
            )}
          </Step>
        ))}
        <Step name="Attack" result={rounded(attack.total)} isTotal />
        {defence.fronts.map(({ against, share, lines, total }) => (
          <Fragment key={against}>
            {lines.map((line, at) => (
              <Step key={at} name={line.fighter.name} result={rounded(line.score)}>
                {product(line)}
                {factor(term(line.terrainPercent, 'terrain'))}
                {factor(term(line.extraPercent, 'skill and bonus'))}
              </Step>
            ))}
            <Step
              name={`Against ${nameById(rules.classes, against)}`}
              result={rounded(total)}
              isTotal
            >
              {rounded(100 * share)}% of the attack
            </Step>
          </Fragment>
        ))}
        <Step name="Defence" result={rounded(defence.total)} isTotal>
          {wall ? `(${weighted})${wall}` : weighted}
        </Step>
        {winner && (
          <Step name="Winner's losses" result={`${rounded(100 * lossShare)}%`} isTotal>
            {scores.join(' ÷ ')}
          </Step>
        )}
      </dl>
    </Card>
  );
}

interface StepProps {
  name: string;
  result: string;
  isTotal?: boolean;
  children?: ReactNode;
}

function Step({ name, result, isTotal, children }: StepProps): ReactNode {
  return (
    <div className={isTotal ? styles.total : undefined}>
      <dt>{name}</dt>
      <dd className={styles.sum}>{children}</dd>
      <dd>{result}</dd>
    </div>
  );
}
