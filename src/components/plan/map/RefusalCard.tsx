import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/city/problem';
import { groupBy } from '../../../engine/lists';
import type { Attempt } from '../../../state/plan/attempt';
import { usePlanEditor, commit } from '../../../state/plan/editor';
import { Button, ButtonRow } from '../../ui/Button';
import { usePlanAnalysis } from '../analysis';
import styles from './Map.module.css';

export function Reasons({ problems }: { problems: readonly Problem[] }): ReactNode {
  // One of each kind: a building on a wall has an overlap for every tile of it.
  const shown = [...groupBy(problems, ({ code }) => code).values()].map(([first]) => first!);
  const readings = shown.flatMap(({ ourReading }) => ourReading ?? []);
  return (
    <>
      {shown.map(({ code, message }) => (
        <strong key={code}>{message}</strong>
      ))}

      {readings.length > 0 && <small>Our reading of the rules: {readings.join(' ')}</small>}
    </>
  );
}

/** Stays after a refused click, with the ways out. */
export function RefusalCard({ refused }: { refused: Attempt }): ReactNode {
  const analysis = usePlanAnalysis();
  return (
    <div role="alert" className={styles.refusal}>
      <Reasons problems={refused.problems} />
      <ButtonRow>
        {refused.fixes.map((fix, index) => (
          <Button
            key={fix.kind}
            small
            variant={index === 0 ? 'primary' : 'outline'}
            onClick={() => commit(analysis, fix)}
          >
            {fix.message}
          </Button>
        ))}
        <Button small onClick={() => commit(analysis, refused)}>
          Place anyway
        </Button>
      </ButtonRow>
      <Button
        small
        variant="quiet"
        icon={X}
        aria-label="Cancel"
        className={styles.close}
        onClick={() => usePlanEditor.setState({ refused: undefined })}
      />
    </div>
  );
}
