import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/city/problem';
import { countOf } from '../../../engine/words';
import type { Attempt } from '../../../state/plan/attempt';
import { cancel, commit, takeFix } from '../../../state/plan/editor';
import { Button, ButtonRow } from '../../ui/Button';
import { useSurvey } from '../survey';
import styles from './Map.module.css';

const MOST_REASONS = 2;

export function Reasons({ problems }: { problems: readonly Problem[] }): ReactNode {
  const shown = problems.slice(0, MOST_REASONS);
  const readings = new Set(shown.flatMap(({ ourReading }) => ourReading ?? []));
  const more = problems.length - shown.length;
  return (
    <>
      {shown.map(({ message }, index) => (
        <strong key={index}>{message}</strong>
      ))}
      {more > 0 && <small>and {countOf(more, 'more problem')}</small>}
      {readings.size > 0 && <small>Our reading of the rules: {[...readings].join(' ')}</small>}
    </>
  );
}

/** Stays after a refused click, with the ways out. */
export function Refusal({ refused }: { refused: Attempt }): ReactNode {
  const survey = useSurvey();
  return (
    <div role="alert" className={styles.refusal}>
      <Reasons problems={refused.problems} />
      <ButtonRow>
        {refused.fixes.map((fix, index) => (
          <Button
            key={fix.kind}
            small
            variant={index === 0 ? 'primary' : 'outline'}
            onClick={() => takeFix(survey, refused, fix)}
          >
            {fix.message}
          </Button>
        ))}
        <Button small onClick={() => commit(survey, refused)}>
          Place anyway
        </Button>
      </ButtonRow>
      <Button
        small
        variant="quiet"
        icon={X}
        aria-label="Cancel"
        className={styles.close}
        onClick={cancel}
      />
    </div>
  );
}
