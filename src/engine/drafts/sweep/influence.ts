import { groupBy } from '../../lists';
import { estimateMean, type MeanEstimate } from '../../search/estimate';
import { race, scoreAfresh, type Entrant, type Scorer } from '../../search/race';
import { isWholeCell, withNumbers } from '../sheets/number-cells';
import type { DataSet } from '../values';
import type { DataFigure } from './figures';
import { isFought } from './measures';
import { sample, type Experiment } from './sample';

export const NUDGE_PERCENT = 20;
const FINALISTS = 10;
/** However many seeds are asked for. The finalists still get them all. */
const MOST_RACED_RUNS = 2500;

/** How far the measure moves as a figure goes from a fifth less to a fifth more. */
export interface Influence extends DataFigure {
  change: MeanEstimate;
  /** Why a side cannot be tried. The present value stands in for it. */
  refusals: { lower?: string; higher?: string };
}

export interface InfluenceRanking {
  /** The greatest first. */
  ranked: Influence[];
  /** Those that cannot be lowered, or raised, or either. */
  refused: Influence[];
  /** The share of the work that is done. */
  done: number;
}

/** Counted in runs: for each finalist, for the race (0 if all are finalists), and in all. */
function battleSchedule(
  figures: number,
  runs: number,
): { runs: number; budget: number; total: number } {
  const budget =
    figures > FINALISTS ? Math.max(figures, Math.min(figures * runs, MOST_RACED_RUNS)) : 0;
  return { runs, budget, total: budget + Math.min(figures, FINALISTS) * runs };
}

/** A run is two battles: one with the figure lowered, and one with it raised. */
export function mostBattlesToRank(figures: number, runs: number): number {
  return 2 * battleSchedule(figures, runs).total;
}

/** Battles race the figures, and the finalists are measured afresh. An exact measure tries each once. */
export async function rankFigures(
  experiment: Experiment,
  figures: DataFigure[],
  onProgress?: (ranking: InfluenceRanking) => void,
): Promise<InfluenceRanking> {
  const { data, measure } = experiment;
  const { runs, budget, total } = isFought(measure)
    ? battleSchedule(figures.length, measure.runs)
    : { runs: 1, budget: 0, total: figures.length };
  const influences = figures.map((figure): Influence => ({
    ...figure,
    change: estimateMean([]),
    refusals: {},
  }));
  const seen = new Map<Influence, number[]>();
  let spent = 0;

  const sampleSide = async (
    { paths, refusals }: Influence,
    side: 'lower' | 'higher',
    wanted: number[],
  ): Promise<number[]> => {
    const variant = { data: nudged(data, paths, side === 'lower' ? -1 : 1), paths };
    const samples = refusals[side] ?? (await sample(experiment, variant, wanted));
    if (typeof samples !== 'string') return samples;
    refusals[side] = samples;
    const present = await sample(experiment, { data, paths }, wanted);
    if (typeof present === 'string') throw new Error(present);
    return present;
  };
  const rankingOf = (entrants: Entrant<Influence>[], done: number): InfluenceRanking => ({
    ranked: entrants
      .filter(({ candidate }) => !isStuck(candidate))
      .map(({ candidate, scores }) => {
        const { mean, low, high } = estimateMean(scores);
        const change = isFought(measure) ? { mean, low, high } : { mean, low: mean, high: mean };
        return { ...candidate, change };
      })
      .toSorted((a, b) => Math.abs(b.change.mean) - Math.abs(a.change.mean)),
    refused: influences.filter(({ refusals }) => refusals.lower ?? refusals.higher),
    done,
  });
  // A figure's runs are fought together, since each new set of data must work out its routes.
  const score: Scorer<Influence> = async (wanted) => {
    const scores = new Map<(typeof wanted)[number], number>();
    for (const [figure, own] of groupBy(wanted, ({ candidate }) => candidate)) {
      const numbers = own.map(({ run }) => run);
      const lower = await sampleSide(figure, 'lower', numbers);
      const higher = await sampleSide(figure, 'higher', numbers);
      const changes = higher.map((amount, turn) => amount - lower[turn]!);
      own.forEach((each, turn) => scores.set(each, changes[turn]!));
      seen.set(figure, [...(seen.get(figure) ?? []), ...changes]);
      spent += own.length;
      const soFar = [...seen].map(([candidate, all]) => ({ candidate, scores: all }));
      onProgress?.(rankingOf(soFar, spent / total));
    }
    return wanted.map((each) => scores.get(each)!);
  };

  const finalists =
    budget > 0
      ? await race({ candidates: influences, score, budget, finalists: FINALISTS, bySize: true })
      : influences;
  return rankingOf(await scoreAfresh(finalists, runs, score), 1);
}

function isStuck({ refusals }: Influence): boolean {
  return Boolean(refusals.lower && refusals.higher);
}

/** A whole number moves by one at least, or small ones would seem not to matter. */
function nudged(data: DataSet, paths: DataFigure['paths'], direction: number): DataSet {
  return withNumbers(data, paths, (value, path) => {
    const step = Math.max((Math.abs(value) * NUDGE_PERCENT) / 100, Number(isWholeCell(path)));
    return value + direction * step;
  });
}
