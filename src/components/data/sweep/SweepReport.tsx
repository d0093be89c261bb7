import type { ReactNode } from 'react';
import {
  cellsName,
  knobValueInWords,
  presentValue,
  roundedForKnob,
  withKnob,
} from '../../../engine/drafts/sweep/knob';
import { measureName } from '../../../engine/drafts/sweep/measures';
import type { SweepFindings, SweepQuestion } from '../../../engine/drafts/sweep/sweep-knob';
import {
  methodNotes,
  pointInWords,
  readingInWords,
  sweepVerdict,
} from '../../../engine/drafts/sweep/wording';
import { isSame } from '../../../engine/same';
import { isMeasured, valuesOf } from '../../../engine/search/sweep';
import { countOf } from '../../../engine/words';
import { editData } from '../../../state/data/drafts';
import { sweeps, type DataSearch } from '../../../state/data/sweeps';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useDesign } from '../design';
import { PlainTable } from '../PlainTable';
import { SearchStatus } from './SearchStatus';
import styles from './Sweep.module.css';
import { SweepChart } from './SweepChart';

export function SweepReport(props: {
  search: DataSearch<SweepQuestion, SweepFindings>;
}): ReactNode {
  const { bundled, data } = useDesign();
  const { data: swept, question, measure, findings = { points: [] }, status } = props.search;
  const { knob, target } = question;
  const { points, nearest, best } = findings;
  const answer = best && withKnob(swept, knob, best.value);
  const isTaken = isSame(answer, data);
  const isStale = !isTaken && !isSame(swept, data);
  const steps = valuesOf({ ...question, snap: (value) => roundedForKnob(knob, value) }).length;
  // How many more it takes to close in on a target is not known beforehand.
  const done = points.length / Math.max(steps, points.length + Number(target !== undefined));
  const verdict = measure && status === 'done' && sweepVerdict(measure, question, findings);
  const name = cellsName(swept, knob.paths);
  const refused = points.filter((point) => !isMeasured(point));
  return (
    <div className={styles.report} data-testid="sweep">
      <SearchStatus search={props.search} done={done} isStale={isStale} onCancel={sweeps.cancel} />
      <div className={styles.verdict}>
        <output>{verdict}</output>
        {measure && nearest && status !== 'done' && (
          <p>Best so far: {pointInWords(measure, knob, nearest)}.</p>
        )}
        {answer && (
          <Button
            disabled={isTaken || isStale}
            onClick={() => editData(bundled.data, () => answer)}
          >
            {isTaken ? 'It is in the draft' : 'Take it into the draft'}
          </Button>
        )}
      </div>
      {measure && points.length > 0 && (
        <>
          <h3>
            {measureName(measure)}, against {name}
          </h3>
          {steps > 1 && refused.length < points.length && (
            <SweepChart
              {...{ measure, question, points }}
              present={presentValue(swept, knob)}
              answer={best?.value}
            />
          )}
          {refused.length > 0 && (
            <Notice
              tone="warning"
              title={`${countOf(refused.length, 'value is', 'values are')} left out.`}
            >
              {refused.map((point) => (
                <p key={point.value}>
                  {knobValueInWords(knob, point.value)}. {readingInWords(measure, point)}
                </p>
              ))}
            </Notice>
          )}
          <p className="muted">{methodNotes(measure).join(' ')}</p>
          <details open={steps === 1}>
            <summary>As a table</summary>
            <PlainTable
              label="The sweep"
              rows={[
                [name, measureName(measure)],
                ...points.map((point) => [
                  knobValueInWords(knob, point.value),
                  readingInWords(measure, point),
                ]),
              ]}
            />
          </details>
        </>
      )}
    </div>
  );
}
