import { Ban } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Row } from '../../../engine/city/order/checklist';
import { isSame } from '../../../engine/same';
import { groupBy } from '../../../engine/lists';
import { formatNumber } from '../../../engine/words';
import { useEditor } from '../../../state/plan/editor';
import { editProgress, plans } from '../../../state/plan/plans';
import { Section } from '../../ui/Section';
import { lighting } from '../panels/lighting';
import { useSurvey } from '../survey';
import styles from './Order.module.css';

export function Checklist({ rows }: { rows: readonly Row[] }): ReactNode {
  const { readOnly } = useSurvey();
  const firstTooDear = rows.find(({ affordable }) => !affordable);
  return [...groupBy(rows, ({ cityRank }) => cityRank)].map(([cityRank, ofRank]) => (
    <Section key={cityRank} title={`Rank ${cityRank}`} aside="Spent">
      <ol>
        {ofRank.map((row) => (
          <li key={row.keys[0]}>
            {row === firstTooDear && <p className={styles.runsOut}>Your gold runs out here</p>}
            <Step row={row} readOnly={readOnly} />
          </li>
        ))}
      </ol>
    </Section>
  ));
}

function toggle({ keys, done }: Row): void {
  const others = (plans.session!.present.progress?.ticks ?? []).filter(
    (key) => !keys.includes(key),
  );
  editProgress({ ticks: done ? others : [...others, ...keys] });
}

// Every edit makes the rows anew, and leaves most of them as they were.
const Step = memo(StepLine, isSame);

function StepLine({ row, readOnly }: { row: Row; readOnly: boolean }): ReactNode {
  const { text, world, tiles, gold, spent, done, affordable, forbidden, stepsDone } = row;
  const isShown = useEditor(({ stepsShown }) => stepsShown === stepsDone);
  return (
    <label
      className={styles.step}
      data-dim={done || !affordable}
      data-shown={isShown}
      {...lighting(tiles)}
    >
      <input type="checkbox" checked={done} disabled={readOnly} onChange={() => toggle(row)} />
      <span>
        {text} <small>{world}</small>
        {gold < 0 && <small className={styles.refund}> {formatNumber(-gold)} back</small>}
        {forbidden && (
          <small className={styles.forbidden}>
            <Ban aria-hidden /> {forbidden}
          </small>
        )}
      </span>
      <span className="muted">{formatNumber(spent)}</span>
    </label>
  );
}
