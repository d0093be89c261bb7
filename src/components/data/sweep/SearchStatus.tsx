import type { ReactNode } from 'react';
import { countOf } from '../../../engine/words';
import type { DataSearch } from '../../../state/data/sweeps';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Notice } from '../../ui/Notice';
import styles from './Sweep.module.css';

interface SearchStatusProps {
  search: DataSearch<unknown, unknown>;
  /** From 0 to 1. */
  done: number;
  isStale: boolean;
  onCancel: () => void;
}

export function SearchStatus({ search, done, isStale, onCancel }: SearchStatusProps): ReactNode {
  const { status, battles, seconds, failure } = search;
  const progress = `${Math.floor(100 * done)} % done${battles > 0 ? `, ${countOf(battles, 'battle')}` : ''}`;
  const minutesLeft = done > 0 ? Math.round((seconds * (1 - done)) / done / 60) : 0;
  return (
    <>
      {status === 'running' && (
        <div className={styles.progress}>
          <Meter label="Progress" max={1} value={done} />
          <span className="muted">
            {progress}
            {minutesLeft > 0 && `, about ${countOf(minutesLeft, 'minute')} left`}
          </span>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      )}
      {status === 'cancelled' && <Notice>Cancelled at {progress}.</Notice>}
      {failure && (
        <Notice tone="refusal" role="alert" title="The search stopped.">
          {failure}
        </Notice>
      )}
      {isStale && <Notice tone="warning">The draft has changed since this search began.</Notice>}
    </>
  );
}
