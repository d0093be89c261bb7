import { CircleAlert, Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Finding } from '../../../engine/city/problem';
import { formatNumber } from '../../../engine/words';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { Button } from '../../ui/Button';
import { usePlanAnalysis } from '../analysis';
import { lighting } from './lighting';
import styles from './Rows.module.css';

const PAGE = 50;

interface FindingsProps {
  label: string;
  findings: readonly (Finding<string> & { ourReading?: string })[];
  /** Advice does not make a plan illegal. */
  advice?: boolean;
}

/** Rows that light their tiles when pointed at, and select their buildings when pressed. */
export function FindingList({ label, findings, advice }: FindingsProps): ReactNode {
  const { plan } = usePlanAnalysis();
  const [shown, setShown] = useState(PAGE);
  const Icon = advice ? Info : CircleAlert;
  if (findings.length === 0) return null;
  return (
    <ul aria-label={label}>
      {findings.slice(0, shown).map(({ message, ourReading, tiles, buildings }, row) => (
        <li key={row}>
          <button
            className={styles.finding}
            data-advice={advice}
            {...lighting(() => tiles)}
            onClick={() => {
              select(buildings.flatMap((index) => plan.buildings[index] ?? []));
              usePlanEditor.setState({ lit: tiles });
            }}
          >
            <Icon aria-hidden />
            <span className={styles.words}>
              {message}
              {ourReading && <small>Our reading of the rules: {ourReading}</small>}
            </span>
          </button>
        </li>
      ))}
      {findings.length > shown && (
        <li>
          <Button small variant="quiet" onClick={() => setShown(shown + PAGE)}>
            {`Show more (${formatNumber(findings.length - shown)} left)`}
          </Button>
        </li>
      )}
    </ul>
  );
}
