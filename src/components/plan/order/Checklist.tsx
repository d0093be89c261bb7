import { Ban } from 'lucide-react';
import { memo, type ChangeEvent, type ReactNode } from 'react';
import type { Day } from '../../../engine/calendar';
import { rankDue, type ChecklistRow } from '../../../engine/city/order/checklist';
import { dueInWords } from '../../../engine/city/progress/income';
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

export function Checklist({
  rows,
  today,
}: {
  rows: readonly ChecklistRow[];
  today: Day;
}): ReactNode {
  const { rules, readOnly } = usePlanAnalysis();
  const firstTooDear = rows.find(({ toDo }) => toDo?.affordable === false);
  const titleOf = (cityRank: number): string => {
    const due = rankDue(rows, cityRank);
    return `Rank ${cityRank}${due === undefined ? '' : ` · ${dueInWords(due, today)}`}`;
  };
  return [...groupBy(rows, ({ cityRank }) => cityRank)].map(([cityRank, ofRank]) => (
    <Section key={cityRank} title={titleOf(cityRank)} aside="Total gold">
      <ol>
        {ofRank.map((row) => (
          <li key={row.steps[0]!.key}>
            {row === firstTooDear && <p className={styles.runsOut}>Your gold runs out here</p>}
            <Step rules={rules} row={row} today={today} readOnly={readOnly} />
          </li>
        ))}
      </ol>
    </Section>
  ));
}

interface StepProps {
  rules: CityRules;
  row: ChecklistRow;
  today: Day;
  readOnly: boolean;
}

// Every edit makes the rows anew, and leaves most of them as they were.
const Step = memo(StepLine, isSame);

function StepLine({ rules, row, today, readOnly }: StepProps): ReactNode {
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
        {gold < 0 && <small className={styles.refund}> {formatNumber(-gold)} gold back</small>}
        {toDo?.forbidden && (
          <small className={styles.forbidden}>
            <Ban aria-hidden /> {toDo.forbidden}
          </small>
        )}
      </span>
      <span className={styles.total}>
        {toDo && formatNumber(toDo.spent)}
        {toDo?.due !== undefined && <small>{dueInWords(toDo.due, today)}</small>}
      </span>
    </label>
  );
}
