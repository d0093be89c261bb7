import type { ReactNode } from 'react';
import { USUAL_BATTLES } from '../../../engine/defence/rate';
import type { Rating } from '../../../engine/defence/rating';
import { holdsInWords, intervalInWords } from '../../../engine/defence/wording';
import { capitalised } from '../../../engine/words';
import type { LiveRating } from '../../../state/plan/rating';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import styles from './Defence.module.css';

export function Holds({ rating, otherwise }: { rating?: Rating; otherwise: string }): ReactNode {
  return (
    <div data-testid="holds">
      <p className="muted">Holds against</p>
      <p className={styles.figure}>{rating ? capitalised(holdsInWords(rating)) : '…'}</p>
      <p className="muted">{rating ? `Likely ${intervalInWords(rating)}` : otherwise}</p>
    </div>
  );
}

/** The figure, as it narrows. */
export function LiveHolds({ rating, isRunning, failure, toggle }: LiveRating): ReactNode {
  return (
    <>
      <Holds
        rating={rating}
        otherwise={isRunning ? 'Fighting the first battles…' : 'No battle yet'}
      />
      {toggle && (
        <div className={styles.progress}>
          <progress aria-label="Battles fought" value={rating?.battles ?? 0} max={USUAL_BATTLES} />
          <Button small onClick={toggle}>
            {isRunning ? 'Stop' : 'Continue'}
          </Button>
        </div>
      )}
      {failure && <Notice tone="refusal" role="alert">{`The battles stopped. ${failure}.`}</Notice>}
    </>
  );
}
