import { Ban } from 'lucide-react';
import { memo, type ChangeEvent, type ReactNode } from 'react';
import type { ChecklistRow } from '../../../engine/city/order/checklist';
import type { CityRules } from '../../../engine/data/city-schema';
import { isSame } from '../../../engine/same';
import { groupBy } from '../../../engine/lists';
import { formatNumber } from '../../../engine/words';
import { usePlanEditor } from '../../../state/plan/editor';
import { toggleRow } from '../../../state/plan/progress';
import { Section } from '../../ui/Section';
import { lighting } from '../panels/lighting';
import { usePlanAnalysis } from '../analysis';
import styles from './Order.module.css';

export function Checklist({ rows }: { rows: readonly ChecklistRow[] }): ReactNode {
  const { rules, readOnly } = usePlanAnalysis();
  const firstTooDear = rows.find(({ toDo }) => toDo?.affordable === false);
  return [...groupBy(rows, ({ cityRank }) => cityRank)].map(([cityRank, ofRank]) => (
    <Section key={cityRank} title={`Rank ${cityRank}`} aside="Total">
      <ol>
        {ofRank.map((row) => (
          <li key={row.steps[0]!.key}>
            {row === firstTooDear && <p className={styles.runsOut}>Your gold runs out here</p>}
            <Step rules={rules} row={row} readOnly={readOnly} />
          </li>
        ))}
      </ol>
    </Section>
  ));
}

interface StepProps {
  rules: CityRules;
  row: ChecklistRow;
  readOnly: boolean;
}

// Every edit makes the rows anew, and leaves most of them as they were.
const Step = memo(StepLine, isSame);

function StepLine({ rules, row, readOnly }: StepProps): ReactNode {
  const { text, world, tiles, gold, toDo } = row;
  const isShown = usePlanEditor(
    ({ stepsShown }) => toDo !== undefined && stepsShown === toDo.stepsDone,
  );
  const toggle = ({ nativeEvent }: ChangeEvent): void => {
    // A tick can move the rows, so the second half of a double click might hit another.
    if ((nativeEvent as UIEvent).detail < 2) toggleRow(rules, row);
  };
  return (
    <label
      className={styles.step}
      data-dim={!toDo?.affordable}
      data-shown={isShown}
      {...lighting(tiles)}
    >
      <input type="checkbox" checked={!toDo} disabled={readOnly} onChange={toggle} />
      <span>
        {text} <small>{world}</small>
        {gold < 0 && <small className={styles.refund}> {formatNumber(-gold)} back</small>}
        {toDo?.forbidden && (
          <small className={styles.forbidden}>
            <Ban aria-hidden /> {toDo.forbidden}
          </small>
        )}
      </span>
      <span className="muted">{toDo && formatNumber(toDo.spent)}</span>
    </label>
  );
}
