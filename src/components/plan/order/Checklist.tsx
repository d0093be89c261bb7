import { Ban } from 'lucide-react';
import { memo, type ChangeEvent, type CSSProperties, type ReactNode } from 'react';
import type { Day } from '../../../engine/calendar';
import { rankDue, tilesOfRow, type ChecklistRow } from '../../../engine/city/order/checklist';
import { dueInWords } from '../../../engine/city/progress/income';
import type { PlanTile } from '../../../engine/city/tiles';
import { groupBy } from '../../../engine/lists';
import { formatNumber } from '../../../engine/words';
import { usePlanEditor } from '../../../state/plan/editor';
import { toggleRow } from '../../../state/plan/progress';
import { Section } from '../../ui/Section';
import { useSteadyCallback } from '../../ui/use-steady-callback';
import { usePlanAnalysis } from '../analysis';
import { lighting } from '../panels/lighting';
import styles from './Order.module.css';

interface ChecklistProps {
  rows: readonly ChecklistRow[];
  today: Day;
}

function keyOf({ steps }: ChecklistRow): string {
  return steps[0]!.key;
}

export function Checklist({ rows, today }: ChecklistProps): ReactNode {
  const { rules, readOnly } = usePlanAnalysis();
  const stepsShown = usePlanEditor((editor) => editor.stepsShown);
  const rowAt = (key: string): ChecklistRow => rows.find((row) => keyOf(row) === key)!;
  const tilesAt = useSteadyCallback((key: string) => tilesOfRow(rules, rowAt(key)));
  const toggle = useSteadyCallback((key: string) => toggleRow(rules, rowAt(key)));
  const firstTooDear = rows.find(({ toDo }) => toDo?.affordable === false);
  const titleOf = (cityRank: number): string => {
    const due = rankDue(rows, cityRank);
    return `Rank ${cityRank}${due === undefined ? '' : ` · ${dueInWords(due, today)}`}`;
  };
  return [...groupBy(rows, ({ cityRank }) => cityRank)].map(([cityRank, ofRank]) => (
    <Section key={cityRank} title={titleOf(cityRank)} aside="Total gold">
      <ol className={styles.steps} style={{ '--rows': ofRank.length } as CSSProperties}>
        {ofRank.map((row) => (
          <Step
            key={keyOf(row)}
            rowKey={keyOf(row)}
            text={row.text}
            world={row.world}
            refund={Math.max(0, -row.gold)}
            total={row.toDo?.spent}
            due={row.toDo?.due === undefined ? undefined : dueInWords(row.toDo.due, today)}
            forbidden={row.toDo?.forbidden}
            isAffordable={Boolean(row.toDo?.affordable)}
            isFirstTooDear={row === firstTooDear}
            isShown={row.toDo !== undefined && row.toDo.stepsDone === stepsShown}
            readOnly={readOnly}
            tilesAt={tilesAt}
            onToggle={toggle}
          />
        ))}
      </ol>
    </Section>
  ));
}

interface StepProps {
  rowKey: string;
  text: string;
  world: string;
  refund: number;
  /** Left out once the row is done. */
  total?: number;
  due?: string;
  forbidden?: string;
  isAffordable: boolean;
  isFirstTooDear: boolean;
  isShown: boolean;
  readOnly: boolean;
  tilesAt: (key: string) => PlanTile[];
  onToggle: (key: string) => void;
}

// Every edit makes the rows anew and leaves most of them as they were, so a step takes plain values.
const Step = memo(function Step(props: StepProps): ReactNode {
  const { rowKey, text, world, refund, total, due, forbidden } = props;
  const toggle = ({ nativeEvent }: ChangeEvent): void => {
    // A tick can move the rows, so the second half of a double click might hit another.
    if ((nativeEvent as UIEvent).detail < 2) props.onToggle(rowKey);
  };
  return (
    <li>
      {props.isFirstTooDear && <p className={styles.runsOut}>Your gold runs out here</p>}
      <label
        className={styles.step}
        data-dim={!props.isAffordable}
        data-shown={props.isShown}
        {...lighting(() => props.tilesAt(rowKey))}
      >
        <input
          type="checkbox"
          checked={total === undefined}
          disabled={props.readOnly}
          onChange={toggle}
        />
        <span>
          {text} <small>{world && `at ${world}`}</small>
          {refund > 0 && <small className={styles.refund}> {formatNumber(refund)} gold back</small>}
          {forbidden && (
            <small className={styles.forbidden}>
              <Ban aria-hidden /> {forbidden}
            </small>
          )}
        </span>
        <span className={styles.total}>
          {total !== undefined && formatNumber(total)}
          {due && <small>{due}</small>}
        </span>
      </label>
    </li>
  );
});
