import { ClipboardCopy, EyeOff, ListRestart } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import {
  checklistLines,
  checklistRowsOf,
  tilesOfRow,
  type RowToDo,
} from '../../../engine/city/order/checklist';
import type { BuildOrder } from '../../../engine/city/order/order';
import { findPlot } from '../../../engine/city/land';
import type { Priority } from '../../../engine/city/plan';
import { dueInWords } from '../../../engine/city/progress/income';
import { progressRows } from '../../../engine/city/progress/progress-rows';
import { formatNumber } from '../../../engine/words';
import { usePlanEditor } from '../../../state/plan/editor';
import { editProgress } from '../../../state/plan/plans';
import { replaceStanding } from '../../../state/plan/progress';
import { usePaused } from '../../../state/plan/use-paused';
import { useToday } from '../../../state/today';
import { IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { copyText } from '../../ui/transfer';
import { useSteadyCallback } from '../../ui/use-steady-callback';
import { FindingList } from '../panels/Findings';
import { orderOf, PlanAnalysisContext, usePlanAnalysis } from '../analysis';
import { Checklist } from './Checklist';
import { Means } from './Means';
import styles from './Order.module.css';

const PRIORITIES: { value: Priority; label: string }[] = [
  { value: 'grow', label: 'Grow as you go' },
  { value: 'ranks', label: 'Ranks first' },
  { value: 'defences', label: 'Defences first' },
];

/** The map shows a moved building first, and the list follows when the edits pause. A tick shows at once. */
export function OrderTab(): ReactNode {
  const now = usePlanAnalysis();
  const paused = usePaused(now);
  const lags =
    now.plan.buildings !== paused.plan.buildings && now.plan.progress === paused.plan.progress;
  return (
    <PlanAnalysisContext value={lags ? paused : now}>
      <Order />
    </PlanAnalysisContext>
  );
}

const Order = memo(function Order(): ReactNode {
  const analysis = usePlanAnalysis();
  const { plan, verdict, readOnly } = analysis;
  const order = orderOf(analysis);
  // Rows about the standing city count its buildings, not the plan's, so they select nothing.
  const obstacles = order.reachable
    ? []
    : order.problems.map((problem) => (verdict.legal ? { ...problem, buildings: [] } : problem));
  return (
    <div className={styles.order}>
      {!readOnly && <Means progress={plan.progress} />}
      <CityElsewhere />
      {order.reachable ? (
        <Steps order={order} />
      ) : (
        <Notice tone="warning" title="No build order.">
          {order.message}.
        </Notice>
      )}
      <FindingList label="In the way" findings={obstacles} />
    </div>
  );
});

function CityElsewhere(): ReactNode {
  const { rules, plan, standing } = usePlanAnalysis();
  const plot = plan.progress?.standing?.plot;
  if (standing || plot === undefined) return null;
  return (
    <Notice title="Nothing is built on this plot.">
      {`Your city stands in ${findPlot(rules, plot)?.zone ?? plot}. Choose that plot under Guild to see its ticks. A tick or mark here replaces them.`}
    </Notice>
  );
}

function Steps({ order }: { order: BuildOrder }): ReactNode {
  const { rules, plan, standing, readOnly, priority = 'grow' } = usePlanAnalysis();
  const hidesDone = usePlanEditor((editor) => Boolean(editor.hidesDone));
  const today = useToday();
  const { toDo, rows } = useMemo(() => {
    const left = checklistRowsOf(rules, plan, order, plan.progress ?? {}, today);
    return { toDo: left, rows: progressRows(rules, plan, left, standing) };
  }, [rules, plan, order, standing, today]);
  const lastDue = toDo.at(-1)?.toDo.due;
  const copy = useSteadyCallback(() =>
    copyText(checklistLines(plan, toDo).join('\n'), 'Build order copied.'),
  );
  return (
    <>
      <Tools {...{ priority, readOnly, hidesDone }} hasTicks={Boolean(standing)} onCopy={copy} />
      <div className={styles.scrubber}>
        <Scrubber rows={toDo} />
        <p data-testid="remaining">
          <span className="muted">{`${rows.length - toDo.length} of ${rows.length} done`}</span>
          {`${formatNumber(order.gold)} gold to go`}
        </p>
        {lastDue !== undefined && (
          <p data-testid="finish">
            <span className="muted">The last step is due</span>
            {dueInWords(lastDue, today)}
          </p>
        )}
      </div>
      <Checklist rows={hidesDone ? toDo : rows} today={today} />
      {toDo.length === 0 && (
        <Notice tone="good" title="All built.">
          Change the plan to see the next steps.
        </Notice>
      )}
    </>
  );
}

interface ToolsProps {
  priority: Priority;
  readOnly: boolean;
  hidesDone: boolean;
  hasTicks: boolean;
  onCopy: () => void;
}

const Tools = memo(function Tools(props: ToolsProps): ReactNode {
  const { priority, readOnly, hidesDone, hasTicks, onCopy } = props;
  return (
    <div className={styles.tools}>
      <Select
        hideLabel
        label="Priority"
        value={priority}
        options={PRIORITIES}
        onChange={(chosen) =>
          readOnly
            ? usePlanEditor.setState({ sharedPriority: chosen })
            : editProgress({ priority: chosen })
        }
      />
      <IconButton
        icon={EyeOff}
        label="Hide what is done"
        aria-pressed={hidesDone}
        onClick={() => usePlanEditor.setState({ hidesDone: !hidesDone })}
      />
      <IconButton
        icon={ListRestart}
        label="Clear the ticks"
        disabled={!hasTicks}
        onClick={() => replaceStanding(undefined)}
      />
      <IconButton icon={ClipboardCopy} label="Copy as text" onClick={onCopy} />
    </div>
  );
});

/** Grows the city on the map, row by row. At its far end the map is the plan again. */
function Scrubber({ rows }: { rows: readonly RowToDo[] }): ReactNode {
  const { rules } = usePlanAnalysis();
  const stepsShown = usePlanEditor((editor) => editor.stepsShown);
  const position = rows.filter(({ toDo }) => toDo.stepsDone <= (stepsShown ?? Infinity)).length;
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
        usePlanEditor.setState({
          stepsShown: isEnd ? undefined : (row?.toDo.stepsDone ?? 0),
          lit: row && !isEnd ? tilesOfRow(rules, row) : undefined,
        });
      }}
    />
  );
}
