import type { MeanEstimate } from '../../search/estimate';
import { FIRST_FRESH_RUN } from '../../search/race';
import {
  isMeasured,
  nearestTo,
  pointAt,
  spansTarget,
  sweep,
  type MeasuredPoint,
  type SweepPoint,
} from '../../search/sweep';
import { presentValue, roundedForKnob, withKnob, type Knob } from './knob';
import { estimateOf, isFought } from './measures';
import { runsOf, sample, type Experiment } from './sample';

export const SWEEP_STEPS = { least: 2, usual: 9, most: 100 };
export const SWEEP_RUNS = { least: 3, usual: 10, most: 1000 };

/** How often to bisect towards a target. Battles are too noisy to gain from more than a few. */
const HALVINGS = { fought: 4, exact: 60 };

export interface SweepQuestion {
  knob: Knob;
  from: number;
  to: number;
  steps: number;
  target?: number;
}

export interface SweepFindings {
  points: SweepPoint[];
  /** The point nearest to the target, also while the search runs. */
  nearest?: MeasuredPoint;
  /** Only if the range holds an answer. For battles, it is measured on seeds that did not choose it. */
  best?: MeasuredPoint;
}

export async function sweepKnob(
  experiment: Experiment,
  { knob, target, ...range }: SweepQuestion,
  onProgress?: (findings: SweepFindings) => void,
): Promise<SweepFindings> {
  const { data, measure } = experiment;
  const read = async (value: number, firstRun?: number): Promise<MeanEstimate | string> => {
    const variant = { data: withKnob(data, knob, value), paths: knob.paths };
    const samples = await sample(experiment, variant, runsOf(measure, firstRun));
    return typeof samples === 'string' ? samples : estimateOf(measure, samples);
  };
  const halvings = isFought(measure) ? HALVINGS.fought : HALVINGS.exact;
  const goal =
    target === undefined ? undefined : { target, halvings, present: presentValue(data, knob) };
  const findingsOf = (points: SweepPoint[]): SweepFindings => ({
    points,
    nearest: goal && nearestTo(points, goal),
  });
  const findings = findingsOf(
    await sweep({
      ...range,
      goal,
      snap: (value) => roundedForKnob(knob, value),
      measure: read,
      onPoint: (points) => onProgress?.(findingsOf(points)),
    }),
  );
  const { points, nearest } = findings;
  if (!goal || !nearest || !spansTarget(points, goal.target)) return findings;
  if (!isFought(measure)) return { ...findings, best: nearest };
  const fresh = pointAt(nearest.value, await read(nearest.value, FIRST_FRESH_RUN));
  return { ...findings, best: isMeasured(fresh) ? fresh : undefined };
}
