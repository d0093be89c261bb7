import { sumOf } from '../lists';
import { estimateGain } from './estimate';
import { race, type Entrant, type Scorer } from './race';

/** A candidate is a list of ideas, with at most one on each topic. The empty list is the user's own set-up. */
export interface Climb<Idea extends { topic: string }> {
  /** A budget too small for all of them tries some on each topic, the first first. */
  ideas: Idea[];
  score: Scorer<Idea[]>;
  /** The most runs to spend. */
  budget: number;
  onLeader?: (leader: Idea[]) => void;
}

/** The first round tries each idea alone, and the others add to the leader. */
const ROUND_SHARES = [0.45, 0.3, 0.25];
const FINALISTS = 3;
/** A race's first stage has a third of its budget, and gives everyone a run. */
const RUNS_PER_ENTRANT = 3;
const MOST_NEWCOMERS = 10;
/** A gain counts as if so many more runs had shown none, so that one lucky run does not lead. */
const DOUBTING_RUNS = 3;

/** Every candidate that was tried and changed anything, the best first. */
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
  const changesAnything = ({ scores }: Entrant<Idea[]>): boolean =>
    scores.some((one, run) => one !== incumbent.scores[run]);

  for (const [round, share] of ROUND_SHARES.entries()) {
    const spent = sumOf([...tried.values()], ({ scores }) => scores.length);
    const allowed = ((budget - spent) * share) / sumOf(ROUND_SHARES.slice(round), Number);
    const places = Math.max(Math.floor(allowed / RUNS_PER_ENTRANT), 1);
    const ranked = byMerit();
    const leaders = ranked.filter(changesAnything).slice(0, FINALISTS);
    const promising = ranked.flatMap(({ candidate }) => (candidate.length === 1 ? candidate : []));
    const newcomers =
      round === 0
        ? topicByTopic(ideas).map((idea) => [idea])
        : additionsTo(leaders[0]?.candidate ?? [], promising)
            .filter((candidate) => !tried.has(keyOf(candidate)))
            .slice(0, Math.min(MOST_NEWCOMERS, Math.ceil(places / 2)));
    await race({
      entrants: [...new Set([incumbent, ...leaders, ...newcomers.slice(0, places).map(enter)])],
      incumbent,
      score,
      budget: allowed,
      finalists: FINALISTS,
      onStage: () => onLeader?.(byMerit()[0]!.candidate),
    });
  }
  return byMerit()
    .filter(changesAnything)
    .map(({ candidate }) => candidate);
}

/** The first idea on each topic, then the second on each, and so on. */
function topicByTopic<Idea extends { topic: string }>(ideas: Idea[]): Idea[] {
  const placeOf = (idea: Idea): number =>
    ideas.filter(({ topic }) => topic === idea.topic).indexOf(idea);
  return ideas.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The leader with each idea in turn, and with the best two on topics where it has none. */
function additionsTo<Idea extends { topic: string }>(leader: Idea[], bestFirst: Idea[]): Idea[][] {
  const adding = (candidate: Idea[], idea: Idea): Idea[] => [
    ...candidate.filter(({ topic }) => topic !== idea.topic),
    idea,
  ];
  const isNew = (idea: Idea): boolean => leader.every(({ topic }) => topic !== idea.topic);
  const [first, ...others] = bestFirst.filter(isNew);
  const second = others.find(({ topic }) => topic !== first!.topic);
  const singly = bestFirst.map((idea) => adding(leader, idea));
  return second ? [[...leader, first!], [...leader, first!, second], ...singly] : singly;
}
