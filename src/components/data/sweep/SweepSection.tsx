import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { canSweep, presentValue, roundedForKnob } from '../../../engine/drafts/sweep/knob';
import { unitOf } from '../../../engine/drafts/sweep/measures';
import { SWEEP_STEPS } from '../../../engine/drafts/sweep/sweep-knob';
import { useSweepForm } from '../../../state/data/sweep-form';
import { sweeps, type MeasureMaker } from '../../../state/data/sweeps';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';
import { useDesign } from '../design';
import { CellPicker } from './CellPicker';
import styles from './Sweep.module.css';
import { SweepReport } from './SweepReport';

const ANY_NUMBER = { decimals: true, live: true, min: -1e12, max: 1e12 };

export function SweepSection({ makeMeasure }: { makeMeasure?: MeasureMaker }): ReactNode {
  const { data } = useDesign();
  const { kind, target, ...form } = useSweepForm();
  const set = useSweepForm.setState;
  const search = sweeps.useLatest();
  const paths = form.paths.filter((path) => canSweep(data, path));
  const knob = { paths, isFactor: paths.length !== 1 };
  const present = presentValue(data, knob);
  const { from = roundedForKnob(knob, present / 2), to = 2 * present || SWEEP_STEPS.usual - 1 } =
    form;
  const question = { knob, from, to, target, steps: SWEEP_STEPS.usual };
  const start = makeMeasure && (() => void sweeps.start(data, makeMeasure, question));
  const factor = knob.isFactor ? ' (factor)' : '';
  return (
    <Section title="Sweep a figure">
      <p className="muted">
        A sweep tries a range of values and draws the result. Tick one cell, or several to multiply
        them all by a factor.
      </p>
      <CellPicker />
      <Form className={styles.fields} onSubmit={start}>
        <NumberField
          {...ANY_NUMBER}
          label={`From${factor}`}
          value={from}
          onChange={(value) => set({ from: value })}
        />
        <NumberField
          {...ANY_NUMBER}
          label={`To${factor}`}
          value={to}
          onChange={(value) => set({ to: value })}
        />
        <NumberField
          {...ANY_NUMBER}
          label={`Target, in ${unitOf(kind)}`}
          placeholder="None"
          min={0}
          percent={unitOf(kind) === 'percent'}
          value={target}
          onChange={(value) => set({ target: value })}
          onClear={() => set({ target: undefined })}
        />
        <Button
          type="submit"
          variant="primary"
          className={styles.action}
          icon={ChartLine}
          disabled={!start || paths.length === 0}
        >
          {target === undefined ? 'Run the sweep' : 'Solve for the target'}
        </Button>
      </Form>
      {search && <SweepReport search={search} />}
    </Section>
  );
}
