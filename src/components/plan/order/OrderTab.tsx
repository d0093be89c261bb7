import { ChevronRight, ClipboardCopy, ListRestart } from 'lucide-react';
import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { checklistLines, rowsOf, type Row } from '../../../engine/city/order/checklist';
import type { Order } from '../../../engine/city/order/order';
import type { Priority } from '../../../engine/city/plan';
import { sumOf } from '../../../engine/lists';
import { formatNumber } from '../../../engine/words';
import { useEditor } from '../../../state/plan/editor';
import { editProgress } from '../../../state/plan/plans';
import { IconButton } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { copyText } from '../../ui/transfer';
import { Findings } from '../panels/Findings';
import { useSurvey } from '../survey';
import { Checklist } from './Checklist';
import styles from './Order.module.css';

const Start = deferred(async () => (await import('./Start')).Start);

const PRIORITIES: { value: Priority; label: string }[] = [
  { value: 'grow', label: 'Grow as you go' },
  { value: 'ranks', label: 'Ranks first' },
  { value: 'defences', label: 'Defences first' },
];

export function OrderTab(): ReactNode {
  const { plan, order, verdict, readOnly } = useSurvey();
  const standing = plan.progress?.standing;
  const [isStartOpen, setStartOpen] = useState(Boolean(standing));
  if (!order) return null;
  // Rows about the standing city count its buildings, not the plan's, so they select nothing.
  const obstacles = order.reachable
    ? []
    : order.problems.map((problem) => (verdict.legal ? { ...problem, buildings: [] } : problem));
  return (
    <div className={styles.order}>
      {!readOnly && (
        <details
          className={styles.start}
          open={isStartOpen}
          onToggle={({ currentTarget }) => setStartOpen(currentTarget.open)}
        >
          <summary>
            <ChevronRight aria-hidden />
            Your start
            <span className="muted">
              {standing ? `A rank ${standing.cityRank} city` : 'From nothing'}
            </span>
          </summary>
          <Suspense>{isStartOpen && <Start />}</Suspense>
        </details>
      )}
      {order.reachable ? (
        <Steps order={order} />
      ) : (
        <Notice tone="warning" title="No build order.">
          {order.message}.
        </Notice>
      )}
      <Findings label="In the way" findings={obstacles} />
    </div>
  );
}

function Steps({ order }: { order: Order }): ReactNode {
  const { rules, plan, readOnly, priority = 'grow' } = useSurvey();
  const rows = useMemo(() => rowsOf(rules, plan, order, plan.progress), [rules, plan, order]);
  if (rows.length === 0)
    return (
      <Notice tone="good" title="All built.">
        The city that stands is the plan.
      </Notice>
    );
  const toDo = rows.filter(({ done }) => !done);
  const copy = (): void => copyText(checklistLines(plan, rows).join('\n'), 'Build order copied.');
  return (
    <>
      <div className={styles.tools}>
        <Select
          hideLabel
          label="Priority"
          value={priority}
          options={PRIORITIES}
          onChange={(chosen) =>
            readOnly
              ? useEditor.setState({ sharedPriority: chosen })
              : editProgress({ priority: chosen })
          }
        />
        <IconButton
          icon={ListRestart}
          label="Clear the ticks"
          disabled={toDo.length === rows.length}
          onClick={() => editProgress({ ticks: undefined })}
        />
        <IconButton icon={ClipboardCopy} label="Copy as text" onClick={copy} />
      </div>
      <div className={styles.scrubber}>
        <Scrubber rows={rows} />
        <p data-testid="remaining">
          <span className="muted">
            {rows.length - toDo.length} of {rows.length} done
          </span>
          {formatNumber(sumOf(toDo, ({ gold }) => gold))} gold to go
        </p>
      </div>
      <Checklist rows={rows} />
    </>
  );
}

/** Grows the city on the map, row by row. At its far end the map is the plan again. */
function Scrubber({ rows }: { rows: readonly Row[] }): ReactNode {
  const stepsShown = useEditor((editor) => editor.stepsShown);
  const position = rows.filter(({ stepsDone }) => stepsDone <= (stepsShown ?? Infinity)).length;
  return (
    <input
      type="range"
      aria-label="Show the city after a step"
      aria-valuetext={
        position === 0 ? 'The start' : `Step ${position}: ${rows[position - 1]!.text}`
      }
      max={rows.length}
      value={position}
      onChange={({ target: { valueAsNumber: chosen } }) => {
        const row = rows[chosen - 1];
        const isEnd = chosen === rows.length;
        useEditor.setState({
          stepsShown: isEnd ? undefined : (row?.stepsDone ?? 0),
          lit: isEnd ? undefined : row?.tiles,
        });
      }}
    />
  );
}
