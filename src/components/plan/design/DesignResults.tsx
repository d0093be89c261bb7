import type { ReactNode } from 'react';
import { verdictOf } from '../../../engine/city/verdict';
import { modelInWords } from '../../../engine/defence/wording';
import { STAGE_WORDS, type Design } from '../../../engine/design/design';
import type { DesignRequest } from '../../../engine/design/request';
import { missingInWords } from '../../../engine/design/shopping';
import { formatNumber } from '../../../engine/words';
import { useDesignJob } from '../../../state/plan/design';
import { editPlan, offerUndo } from '../../../state/plan/plans';
import { useGameData } from '../../../state/siege/game-data';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { closeDialog } from '../actions';
import { CityPicture } from '../CityPicture';
import styles from '../defence/Defence.module.css';
import { Holds } from '../defence/Holds';

export function DesignResults({ request }: { request: DesignRequest }): ReactNode {
  const data = useGameData();
  const { progress, failure, wasStopped, stop } = useDesignJob(data, request);
  const designs = progress?.designs ?? [];
  const take = ({ plan: { cityRank, budget, buildings } }: Design): void => {
    editPlan(() => ({ cityRank, budget, buildings }));
    closeDialog();
    offerUndo('Your plan now has this design.');
  };
  if (failure && designs.length === 0)
    return <Notice tone="refusal" role="alert" title="No design.">{`${failure}.`}</Notice>;
  return (
    <>
      <div className={styles.progress} style={{ minHeight: 'var(--control)' }}>
        <output>
          {stop && progress
            ? STAGE_WORDS[progress.stage]
            : (failure ?? endInWords(designs, wasStopped))}
        </output>
        {stop && <progress aria-label="The search" value={progress?.done} />}
        {stop && <Button onClick={stop}>Stop</Button>}
      </div>
      <ol className={styles.cities} aria-label="Designs">
        {designs.map((design) => (
          <li key={design.nth} className={styles.city}>
            <DesignCard design={design} />
            <Button variant="primary" onClick={() => take(design)}>
              Take this one
            </Button>
          </li>
        ))}
      </ol>
      <p className={styles.note}>{modelInWords(data)}</p>
    </>
  );
}

function endInWords({ length }: Design[], wasStopped = false): string {
  if (length === 0) return wasStopped ? 'Stopped before the first city.' : '';
  const order = length === 1 ? 'Only one city was found.' : 'The best comes first.';
  return `${wasStopped ? 'These are the best so far.' : order} Taking one replaces the plan's buildings, and Undo brings them back.`;
}

function DesignCard({ design: { plan, rating, missing } }: { design: Design }): ReactNode {
  const { gold, notes } = verdictOf(useGameData().city, plan);
  return (
    <>
      <CityPicture plan={plan} />
      <Holds rating={rating} otherwise="Not rated yet" />
      <p>{`${formatNumber(gold)} gold. ${missing.length === 0 ? 'The whole list fits.' : ''}`}</p>
      {missing.length > 0 && (
        <Notice tone="warning" title="Did not fit.">
          {`${missingInWords(missing).join('. ')}.`}
        </Notice>
      )}
      {notes.map(({ code, message }) => (
        <p key={code} className={styles.note}>{`${message}.`}</p>
      ))}
    </>
  );
}
