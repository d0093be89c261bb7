import { sumOf } from '../lists';
import { estimateGain, estimateMean } from './estimate';

/** A candidate with its scores so far, for runs 0, 1, 2 and on. Higher is better. */
export interface Entrant<Candidate> {
  candidate: Candidate;
  scores: number[];
}

/** Scores each candidate on its run. Run n must be the same trial for every candidate. To cancel, reject. */
export type Scorer<Candidate> = (
  runs: { candidate: Candidate; run: number }[],
) => Promise<number[]>;

export interface Race<Candidate> {
  candidates: Candidate[];
  score: Scorer<Candidate>;
  /** The most runs to spend, unless that is under one each. */
  budget: number;
  /** How many reach the last stage. */
  finalists: number;
  /** Ranks by how far the mean is from zero, either way. */
  bySize?: boolean;
  /** Given those still in the race, the best first. */
  onStage?: (standings: Candidate[]) => void;
}

const STAGES = 3;

/** Runs from here on are never raced, so that a winner can be judged on runs that did not choose it. */
export const FIRST_FRESH_RUN = 1_000_000;

/**
 * Spends the budget in stages of rising precision on ever fewer candidates.
 * Gives those of the last stage, the best first.
 */
export async function race<Candidate>(setup: Race<Candidate>): Promise<Candidate[]> {
  const { candidates, score, finalists, onStage } = setup;
  const meritsOf = ({ scores }: Entrant<Candidate>): number[] =>
    setup.bySize && sumOf(scores, Number) < 0 ? scores.map((each) => -each) : scores;
  let field = entrantsOf(candidates);
  let left = setup.budget;
  let nextRun = 0;
  for (let stage = STAGES; stage > 0; stage--) {
    const affordable = Math.floor(left / stage / field.length);
    const runs = Math.max(affordable, stage === STAGES ? 1 : 0);
    await addRuns(field, nextRun, runs, score);
    nextRun += runs;
    left -= runs * field.length;
    const meanOf = (entrant: Entrant<Candidate>): number => estimateMean(meritsOf(entrant)).mean;
    field = field.toSorted((a, b) => meanOf(b) - meanOf(a));
    onStage?.(field.map(({ candidate }) => candidate));
    if (stage === 1) break;
    // The field shrinks by the same factor at each stage, down to the finalists.
    const places = stage === 2 ? finalists : Math.ceil(Math.sqrt(field.length * finalists));
    const leader = meritsOf(field[0]!);
    field = field.filter(
      (entrant, place) =>
        place < finalists || (place < places && estimateGain(meritsOf(entrant), leader).high >= 0),
    );
  }
  return field.map(({ candidate }) => candidate);
}

/** Each candidate's scores on the same fresh runs. They take turns, so that a scorer's progress is even. */
export async function scoreAfresh<Candidate>(
  candidates: Candidate[],
  runs: number,
  score: Scorer<Candidate>,
): Promise<Entrant<Candidate>[]> {
  const entrants = entrantsOf(candidates);
  await addRuns(entrants, FIRST_FRESH_RUN, runs, score);
  return entrants;
}

function entrantsOf<Candidate>(candidates: Candidate[]): Entrant<Candidate>[] {
  return candidates.map((candidate) => ({ candidate, scores: [] }));
}

async function addRuns<Candidate>(
  field: Entrant<Candidate>[],
  first: number,
  runs: number,
  score: Scorer<Candidate>,
): Promise<void> {
  const wanted = Array.from({ length: runs }, (_, nth) =>
    field.map(({ candidate }) => ({ candidate, run: first + nth })),
  ).flat();
  (await score(wanted)).forEach((each, turn) => field[turn % field.length]!.scores.push(each));
}
