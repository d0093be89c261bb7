import { isMeasured, type MeasuredPoint, type SweepPoint } from '../../search/sweep';
import { formatClock } from '../../siege/time';
import { countOf, formatNumber } from '../../words';
import {
  mostBattlesToRank,
  NUDGE_PERCENT,
  type Influence,
  type InfluenceRanking,
} from './influence';
import { knobValueInWords, type Knob } from './knob';
import { isFought, measureInWords, measureName, unitOf, type Measure } from './measures';
import type { SweepFindings, SweepQuestion } from './sweep-knob';

const MOST_LISTED = 15;

export function amountInWords(measure: Measure, amount: number): string {
  const isShare = unitOf(measure.kind) === 'percent';
  return isShare ? `${Math.round(amount)} %` : measureInWords(measure, amount);
}

/** "1.4 (0.8 to 2)", or the reason why there is no figure. */
export function readingInWords(measure: Measure, point: SweepPoint): string {
  if (!isMeasured(point)) return `Not valid: ${point.refusal}`;
  const [low, high] = [point.low, point.high].map((end) => amountInWords(measure, end));
  const interval = low === high ? '' : ` (${low} to ${high})`;
  return measureInWords(measure, point.measure) + interval;
}

export function pointInWords(measure: Measure, knob: Knob, point: MeasuredPoint): string {
  return `${knobValueInWords(knob, point.value)} gives ${readingInWords(measure, point)}`;
}

/** What a finished sweep comes to, if there is more to say than its points. */
export function sweepVerdict(
  measure: Measure,
  { knob, target }: SweepQuestion,
  { points, nearest, best }: SweepFindings,
): string | undefined {
  const measures = points.filter(isMeasured).map((point) => point.measure);
  if (measures.length === 0) return 'No value in this range is valid.';
  const isFlat = measures.length > 1 && new Set(measures).size === 1;
  const flat = isFlat ? 'Every valid value gives the same.' : undefined;
  if (target === undefined) return flat;
  const wanted = amountInWords(measure, target);
  if (!best) {
    const instead = flat ?? `The nearest: ${pointInWords(measure, knob, nearest!)}.`;
    return `No value in this range gives ${wanted}. ${instead}`;
  }
  const answer = pointInWords(measure, knob, best);
  const hits = best.low <= target && target <= best.high;
  if (isFought(measure))
    return `${answer} in new battles.${hits ? '' : ` That misses ${wanted}: try more battles.`}`;
  return hits ? `${answer}.` : `No value gives exactly ${wanted}. The nearest: ${answer}.`;
}

/** Notes on how the figures were measured. */
export function methodNotes(measure: Measure): string[] {
  if (!isFought(measure)) return [];
  return [
    `An estimate from our model: the mean of ${countOf(measure.runs, 'battle')}, with its 95 % interval. Every value gets the same luck.`,
    unitOf(measure.kind) === 'seconds' && 'Where it never happens, the whole battle counts.',
  ].filter((note) => note !== false);
}

export function rankingCost(figures: number, runs: number): string {
  const battles = countOf(mostBattlesToRank(figures, runs), 'battle');
  return `Ranking ${countOf(figures, 'figure')} takes up to ${battles}. One table, or a small scenario, is quicker.`;
}

export function influenceHeading(measure: Measure): string {
  return `${measureName(measure)}, as each figure goes from ${NUDGE_PERCENT} % less to ${NUDGE_PERCENT} % more`;
}

function changeInWords({ kind }: Measure, amount: number): string {
  const size = Math.abs(amount);
  const unit = unitOf(kind);
  const figure = unit === 'seconds' ? formatClock(size) : formatNumber(Number(size.toFixed(2)));
  return `${['−', '', '+'][Math.sign(amount) + 1]}${figure}`;
}

export function influenceInWords(measure: Measure, { change, refusals }: Influence): string {
  const [mean, low, high] = [change.mean, change.low, change.high].map((amount) =>
    changeInWords(measure, amount),
  );
  return [
    mean,
    unitOf(measure.kind) === 'percent' && ' points',
    Number.isFinite(change.low) && low !== high && ` (${low} to ${high})`,
    change.low <= 0 && change.high >= 0 && ', could be chance',
    refusals.lower && ', raised only',
    refusals.higher && ', lowered only',
  ]
    .filter(Boolean)
    .join('');
}

export function listedInfluences({ ranked }: InfluenceRanking): Influence[] {
  return ranked.filter(({ change }) => change.mean !== 0).slice(0, MOST_LISTED);
}

export function influenceVerdict(ranking: InfluenceRanking, tried: number): string {
  const [first] = listedInfluences(ranking);
  const figures = countOf(tried, 'figure');
  if (!first) return `Of ${figures}, none moves it.`;
  const isClear = first.change.low > 0 || first.change.high < 0;
  return isClear
    ? `Of ${figures}, “${first.name}” matters most.`
    : `Of ${figures}, none stands out from chance. Try more battles.`;
}

/** Each change that would make the data invalid. */
export function refusalsInWords({ refused }: InfluenceRanking): string[] {
  return refused.flatMap(({ name, refusals: { lower, higher } }) => [
    ...(lower ? [`${name} cannot be lowered: ${lower}`] : []),
    ...(higher ? [`${name} cannot be raised: ${higher}`] : []),
  ]);
}
