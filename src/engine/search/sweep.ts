import { lowestBy } from '../lists';
import type { MeanEstimate } from './estimate';

export interface MeasuredPoint {
  value: number;
  measure: number;
  low: number;
  high: number;
}

/** A value at which nothing can be measured. */
export interface RefusedPoint {
  value: number;
  refusal: string;
}

export type SweepPoint = MeasuredPoint | RefusedPoint;

export interface SweepSetup {
  from: number;
  to: number;
  /** How many values to try, both ends among them. */
  steps: number;
  /** The nearest value that may be tried. */
  snap: (value: number) => number;
  /** Gives a reason in place of a figure that cannot be had. To cancel, reject. */
  measure: (value: number) => Promise<MeanEstimate | string>;
  /** Without one, the sweep ends after its steps. Of equal answers, the nearest to `present` is taken. */
  goal?: { target: number; present: number; halvings: number };
  onPoint?: (points: SweepPoint[]) => void;
}

export function isMeasured(point: SweepPoint): point is MeasuredPoint {
  return 'measure' in point;
}

export function pointAt(value: number, reading: MeanEstimate | string): SweepPoint {
  if (typeof reading === 'string') return { value, refusal: reading };
  return { value, measure: reading.mean, low: reading.low, high: reading.high };
}

export function valuesOf({ from, to, steps, snap }: Omit<SweepSetup, 'measure'>): number[] {
  const along = (_: unknown, step: number): number => from + ((to - from) * step) / (steps - 1);
  return [...new Set(Array.from({ length: steps }, along).map(snap))];
}

/** Measures at even steps, and then closes in on the goal. Gives the points by rising value. */
export async function sweep(setup: SweepSetup): Promise<SweepPoint[]> {
  const { goal, snap } = setup;
  let points: SweepPoint[] = [];
  const visit = async (value: number): Promise<void> => {
    const point = pointAt(value, await setup.measure(value));
    points = [...points, point].toSorted((a, b) => a.value - b.value);
    setup.onPoint?.(points);
  };
  for (const value of valuesOf(setup)) await visit(value);
  for (let halving = 0; goal && halving < goal.halvings; halving++) {
    const middles = gapsToHalve(points, goal.target)
      .map(([a, b]) => snap((a.value + b.value) / 2))
      .filter((middle) => points.every(({ value }) => value !== middle));
    const next = lowestBy(middles, (middle) => Math.abs(middle - goal.present));
    if (next === undefined) break;
    await visit(next);
  }
  return points;
}

/** Where the measure crosses the target. Failing that, it may yet do so just before values are refused. */
function gapsToHalve(points: SweepPoint[], target: number): [SweepPoint, SweepPoint][] {
  if (points.some((point) => isMeasured(point) && point.measure === target)) return [];
  const gaps = points.slice(1).map((point, at): [SweepPoint, SweepPoint] => [points[at]!, point]);
  const crossings = gaps.filter(
    ([a, b]) => isMeasured(a) && isMeasured(b) && a.measure < target !== b.measure < target,
  );
  if (crossings.length > 0) return crossings;
  const nearest = nearestTo(points, { target, present: 0 })?.measure;
  return gaps.filter(
    (gap) => !gap.every(isMeasured) && gap.filter(isMeasured)[0]?.measure === (nearest ?? NaN),
  );
}

export function nearestTo(
  points: SweepPoint[],
  { target, present }: { target: number; present: number },
): MeasuredPoint | undefined {
  const miss = ({ measure }: MeasuredPoint): number => Math.abs(measure - target);
  return points
    .filter(isMeasured)
    .toSorted(
      (a, b) => miss(a) - miss(b) || Math.abs(a.value - present) - Math.abs(b.value - present),
    )[0];
}

/** Whether the target lies between the lowest and the highest measure. */
export function spansTarget(points: SweepPoint[], target: number): boolean {
  const measures = points.filter(isMeasured).map(({ measure }) => measure);
  return Math.min(...measures) <= target && target <= Math.max(...measures);
}
