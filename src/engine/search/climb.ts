import { sumOf } from '../lists';
import { estimateGain } from './estimate';
import { FIRST_FRESH_RUN, race, type Entrant, type Scorer } from './race';
import { screen } from './screen';

/** A candidate is a list of ideas, with at most one on each topic. The empty list is the user's own set-up. */
export interface Climb<Idea extends { topic: string }> {
  ideas: Idea[];
  score: Scorer<Idea[]>;
  /** The most runs to spend. */
  budget: number;
  onLeader?: (leader: Idea[]) => void;
}

/** Of the budget. The rest goes to two races: of the best ideas joined, then of single changes to the leader. */
const SCREENING_SHARE = 0.6;
const FINALISTS = 3;
const MOST_NEWCOMERS = 8;
const RUNS_PER_NEWCOMER = 6;
/** A gain counts as if so many more runs had shown none, so that one lucky run does not lead. */
const DOUBTING_RUNS = 3;

/** Every candidate that was raced and changed anything, the best first. */
export async function climb<Idea extends { topic: string }>(setup: Climb<Idea>): Promise<Idea[][]> {
  const { ideas, score, budget, onLeader } = setup;
  const tried = new Map<string, Entrant<Idea[]>>();
  const keyOf = (candidate: Idea[]): string => ideas.map((it) => +candidate.includes(it)).join('');
  const enter = (candidate: Idea[]): Entrant<Idea[]> => {
    const key = keyOf(candidate);
    if (!tried.has(key))
      tried.set(key, { candidate: ideas.filter((it) => candidate.includes(it)), scores: [] });
    return tried.get(key)!;
  };
  const incumbent = enter([]);
  const meritOf = ({ scores }: Entrant<Idea[]>): number =>
    (estimateGain(scores, incumbent.scores).mean * scores.length) / (scores.length + DOUBTING_RUNS);
  const byMerit = (): Entrant<Idea[]>[] =>
    [...tried.values()].toSorted((a, b) => meritOf(b) - meritOf(a));
  const challengers = (): Entrant<Idea[]>[] =>
    byMerit().filter(({ scores }) => scores.some((one, run) => one !== incumbent.scores[run]));

  // On runs of its own, which are neither raced nor fresh.
  const screened = Math.floor(budget * SCREENING_SHARE);
  const effects = await screen(ideas, score, screened, FIRST_FRESH_RUN / 2);
  const bestFirst = ideas.toSorted((a, b) => effects.get(b)! - effects.get(a)!);
  const helpful = bestFirst.filter((idea) => effects.get(idea)! > 0);

  for (const racesLeft of [2, 1]) {
    const spent = screened + sumOf([...tried.values()], ({ scores }) => scores.length);
    const allowed = (budget - spent) / racesLeft;
    const leaders = challengers().slice(0, FINALISTS);
    const newcomers = (
      leaders[0] ? changesTo(leaders[0].candidate, bestFirst) : joined(helpful, bestFirst)
    )
      .filter((candidate) => !tried.has(keyOf(candidate)))
      .slice(0, Math.min(Math.ceil(allowed / RUNS_PER_NEWCOMER), MOST_NEWCOMERS));
    await race({
      entrants: [...new Set([incumbent, ...leaders, ...newcomers.map(enter)])],
      incumbent,
      score,
      budget: allowed,
      finalists: FINALISTS,
      onStage: () => onLeader?.(byMerit()[0]!.candidate),
    });
  }
  return challengers().map(({ candidate }) => candidate);
}

/** Short and long lists of the best idea on each topic, then lists without the very best, then ideas alone. */
function joined<Idea extends { topic: string }>(helpful: Idea[], bestFirst: Idea[]): Idea[][] {
  const bestOf = (some: Idea[], most: number): Idea[] =>
    some.filter((idea) => idea === some.find(({ topic }) => topic === idea.topic)).slice(0, most);
  const lists = [
    ...[3, 5, 2].map((most) => bestOf(helpful, most)),
    ...[1, 2].map((dropped) => bestOf(helpful.slice(dropped), 3)),
    ...bestFirst.map((idea) => [idea]),
  ];
  return [
    ...new Map(
      lists.map((list) => [list.map((it) => bestFirst.indexOf(it)).join(), list]),
    ).values(),
  ];
}

/** The leader without its weakest idea, then with each other idea in turn. */
function changesTo<Idea extends { topic: string }>(leader: Idea[], bestFirst: Idea[]): Idea[][] {
  return [
    bestFirst.filter((idea) => leader.includes(idea)).slice(0, -1),
    ...bestFirst.map((idea) => [...leader.filter(({ topic }) => topic !== idea.topic), idea]),
  ];
}
