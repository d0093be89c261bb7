import type { ReactNode } from 'react';
import { countOf } from '../../../engine/words';
import { cancelOddsJob, useOdds, type JobName } from '../../../state/siege/odds';
import { whyOtherBattles, whyOutdated } from '../../../state/siege/question';
import type { OddsQuestion } from '../../../engine/siege/advice/paired';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { whenFieldsValid } from '../../ui/typing';
import panels from '../Panels.module.css';
import styles from './Odds.module.css';

interface JobButtonProps {
  name: JobName;
  question: OddsQuestion;
  label: string;
  variant?: 'primary';
  onStart: () => void;
}

function timeLeft(seconds: number): string {
  if (seconds < 60) return 'Under a minute left.';
  return `Up to about ${countOf(Math.round(seconds / 60), 'minute')} left.`;
}

/** Starts a job, and while it runs shows its progress and cancels it. */
export function JobButton({ name, question, label, variant, onStart }: JobButtonProps): ReactNode {
  const job = useOdds((odds) => odds.job);
  const own = job?.name === name ? job : undefined;
  const failure = useOdds((odds) => odds.failure);
  const hasFailed = failure?.name === name && !whyOtherBattles(failure.question, question);
  return (
    <>
      <div className={styles.job}>
        {own && (
          <>
            <progress aria-label={label} value={own.done} max={own.total} />
            {own.total > 1 && <span className="muted">{`${own.done} / ${own.total}`}</span>}
          </>
        )}
        <Button
          variant={own ? 'outline' : variant}
          disabled={job && !own}
          onClick={own ? cancelOddsJob : () => whenFieldsValid(onStart)}
        >
          {own ? 'Cancel' : label}
        </Button>
      </div>
      {hasFailed && <Notice tone="refusal" role="alert">{`${failure.message}.`}</Notice>}
      {own?.secondsLeft !== undefined && (
        <p className={panels.note}>
          {timeLeft(own.secondsLeft)} If you cancel, the finished runs are kept.
        </p>
      )}
    </>
  );
}

export function Outdated({ asked, now }: { asked: OddsQuestion; now: OddsQuestion }): ReactNode {
  const reason = whyOutdated(asked, now);
  return (
    reason && (
      <Notice tone="warning" title="Out of date.">
        {reason}
      </Notice>
    )
  );
}
