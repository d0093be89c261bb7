import type { ReactNode } from 'react';
import { JOBS, type Group } from '../../../engine/siege/model/forces';
import { namedIn } from '../../../engine/siege/roster/share-out';
import { JOB_WORDS } from '../../../engine/siege/wording/forces';
import styles from './Roster.module.css';

/** Who has each job, so that one which nobody has stands out. */
export function Jobs({ groups }: { groups: Group[] }): ReactNode {
  const players = namedIn(groups);
  return (
    <dl className={styles.jobs}>
      {JOBS.map((job) => {
        const holders = players
          .filter((player) => player.job === job)
          .map(({ name, absent }) => (absent ? `${name} (absent)` : name));
        return (
          <div key={job}>
            <dt>{JOB_WORDS[job]}</dt>
            <dd className={holders.length > 0 ? undefined : 'muted'}>
              {holders.join(', ') || 'nobody named'}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
