import type { ReactNode } from 'react';
import { countOf } from '../../../engine/words';
import {
  cancelJudging,
  useJudging,
  type JobName,
  type Question,
} from '../../../state/siege/judging';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import panels from '../Panels.module.css';
import styles from './Odds.module.css';

interface JobButtonProps {
  name: JobName;
  label: string;
  variant?: 'primary';
  onStart: () => void;
}

function timeLeft(seconds: number): string {
  if (seconds < 60) return 'Under a minute left.';
  return `Up to about ${countOf(Math.round(seconds / 60), 'minute')} left.`;
}

/** Starts a job, and while it runs shows its progress and cancels it. */
export function JobButton({ name, label, variant, onStart }: JobButtonProps): ReactNode {
  const job = useJudging((judging) => judging.job);
  const own = job?.name === name ? job : undefined;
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
          onClick={own ? cancelJudging : onStart}
        >
          {own ? 'Cancel' : label}
        </Button>
      </div>
      {own?.secondsLeft !== undefined && (
        <p className={panels.note}>{timeLeft(own.secondsLeft)} Cancel keeps what is done.</p>
      )}
    </>
  );
}

/** Why a result no longer answers the question, if it does not. */
export function whyOutdated(asked: Question, now: Question): string | undefined {
  if (asked.ours !== now.ours) return `This is for ${asked.scenario.alliances[asked.ours]!.name}.`;
  if (asked.data !== now.data) return 'The game data has changed since.';
  return asked.scenario === now.scenario ? undefined : 'The scenario has changed since.';
}

export function Outdated({ asked, now }: { asked: Question; now: Question }): ReactNode {
  const reason = whyOutdated(asked, now);
  return (
    reason && (
      <Notice tone="warning" title="Out of date.">
        {reason}
      </Notice>
    )
  );
}
