import type { ReactNode } from 'react';
import {
  cancelJudging,
  useJudging,
  type JobName,
  type Question,
} from '../../../state/siege/judging';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import styles from './Odds.module.css';

interface JobButtonProps {
  name: JobName;
  label: string;
  variant?: 'primary';
  onStart: () => void;
}

/** Starts a job, and while it runs shows its progress and cancels it. */
export function JobButton({ name, label, variant, onStart }: JobButtonProps): ReactNode {
  const job = useJudging((judging) => judging.job);
  const own = job?.name === name ? job : undefined;
  return (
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
  );
}

export function isCurrent(asked: Question, now: Question): boolean {
  return asked.scenario === now.scenario && asked.ours === now.ours;
}

export function Outdated({ asked, now }: { asked: Question; now: Question }): ReactNode {
  if (isCurrent(asked, now)) return null;
  const { name } = asked.scenario.alliances[asked.ours]!;
  return (
    <Notice tone="warning" title="Out of date.">
      {asked.ours === now.ours ? 'The scenario has changed since.' : `This is for ${name}.`}
    </Notice>
  );
}
