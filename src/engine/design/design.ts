import type { GameData } from '../data/game-data';
import { assaultOn, ROUND, resultOf, withNextRound } from '../defence/rate';
import { ratingOf, type Rating, type AssaultResult } from '../defence/rating';
import { FIRST_FRESH_RUN, race, type Scorer } from '../search/race';
import type { Fight } from '../siege/analysis/outcome';
import { shortlistOf, type Candidate } from './candidates';
import { faultOf, whyNoDesign } from './refusal';
import type { DesignRequest } from './request';

export interface Design extends Candidate {
  /** From battles that played no part in choosing it. */
  rating?: Rating;
}

export interface DesignProgress {
  stage: 'laying-out' | 'racing' | 'rating';
  /** From 0 to 1. */
  done: number;
  /** The best so far, the best first. */
  designs: Design[];
}

export const STAGE_WORDS: Record<DesignProgress['stage'], string> = {
  'laying-out': 'Laying out cities',
  racing: 'Besieging the best',
  rating: 'Rating these on fresh battles',
};

/** To cancel, reject. */
export interface DesignTools {
  layOut: (nth: number) => Promise<Candidate | undefined>;
  fight: Fight;
  battles?: number;
  /** The share of the time that is gone. Left out, every battle is fought, and the answer is the same each time. */
  timeUsed?: () => number;
  /** The winners are chosen in time, but rated in full however long that takes. */
  ratesInFull?: boolean;
  onProgress?: (progress: DesignProgress) => void;
}

export const USUAL_SECONDS = 10;
/** About what two cores fight, with the laying out. */
export const BATTLES_A_SECOND = 10;

const DESIGNS = 3;
const BATTLES_A_LAYOUT = 4;
const BATTLES_AN_ENTRANT = 15;
/** A layout costs less than a battle and decides more, so a slow machine lays out so many all the same. */
const LEAST_TRIES = 12;
/** The most layouts to try while the shortlist has too few cities. */
const MOST_TRIES = 64;
/** The share of the time by which each stage must end. The last leaves time for the round that is under way. */
const ENDS = { 'laying-out': 0.25, racing: 0.6, rating: 0.88 };
/** The attacks in a race, in attackers for each defender: so large that most cities fall, and the time tells them apart. */
const SIZES = [4, 2.5, 6, 3.5, 9];

/** Lays out many cities, races those with the best cheap score, and rates the winners. */
export async function designCities(
  data: GameData,
  request: DesignRequest,
  tools: DesignTools,
): Promise<{ designs: Design[]; refusal?: string }> {
  const fault = faultOf(data.city, request);
  if (fault) return { designs: [], refusal: fault };
  const search = new DesignSearch(data, request, tools);
  const shortlist = await search.layOut();
  if (shortlist.length === 0)
    return { designs: [], refusal: whyNoDesign(data.city, request, MOST_TRIES) };
  return { designs: await search.rate(await search.race(shortlist)) };
}

class OutOfTime extends Error {}

class DesignSearch {
  private readonly battles: number;
  private readonly raced = new Map<Candidate, AssaultResult[]>();
  private fought = 0;

  constructor(
    private readonly data: GameData,
    private readonly request: DesignRequest,
    private readonly tools: DesignTools,
  ) {
    this.battles = tools.battles ?? USUAL_SECONDS * BATTLES_A_SECOND;
  }

  async layOut(): Promise<Candidate[]> {
    const wanted = this.battles / BATTLES_A_LAYOUT;
    const entrants = Math.max(Math.round(this.battles / BATTLES_AN_ENTRANT), DESIGNS);
    const found: Candidate[] = [];
    let shortlist: Candidate[] = [];
    const layOut = async (nth: number): Promise<void> => {
      const candidate = await this.tools.layOut(nth);
      if (candidate) found.push(candidate);
      shortlist = shortlistOf(found, this.request, DESIGNS, entrants);
      this.report('laying-out', shortlist);
    };
    const goesOn = (tried: number): boolean =>
      shortlist.length < DESIGNS
        ? tried < MOST_TRIES
        : tried < LEAST_TRIES || (tried < wanted && !this.isLate('laying-out'));
    this.report('laying-out', []);
    for (let tried = 0; goesOn(tried); tried += ROUND)
      await Promise.all(Array.from({ length: ROUND }, (_, turn) => layOut(tried + turn)));
    return shortlist;
  }

  async race(shortlist: Candidate[]): Promise<Candidate[]> {
    const { data, request } = this;
    const { garrison, minutes } = data.model.standardSiege;
    let standings = shortlist;
    const score: Scorer<Candidate> = async (runs) => {
      const scores: number[] = [];
      while (scores.length < runs.length) {
        if (this.isLate('racing')) throw new OutOfTime();
        const next = runs.slice(scores.length, scores.length + 2 * ROUND);
        const scenarios = next.map(({ candidate, run }) =>
          assaultOn(data, candidate.plan, garrison * SIZES[run % SIZES.length]!, request.seed, run),
        );
        (await this.fight(scenarios)).forEach((outcome, turn) => {
          const { candidate } = next[turn]!;
          const earlier = this.raced.get(candidate) ?? [];
          this.raced.set(candidate, [...earlier, resultOf(scenarios[turn]!, outcome)]);
          scores.push(outcome.firstCapture ?? minutes * 60);
        });
        this.report('racing', standings);
      }
      return scores;
    };
    if (shortlist.length > DESIGNS) {
      await race({
        candidates: shortlist,
        score,
        budget: this.battles / 2,
        finalists: DESIGNS,
        onStage: (field) => (standings = field),
      }).catch((error: unknown) => {
        if (!(error instanceof OutOfTime)) throw error;
      });
    }
    return standings.slice(0, DESIGNS);
  }

  /** The order stays as it is until the end, so that no city moves from under the pointer at each round. */
  async rate(winners: Candidate[]): Promise<Design[]> {
    const designs: Design[] = [...winners];
    const results = winners.map((): AssaultResult[] => []);
    const seed = this.request.seed + FIRST_FRESH_RUN;
    // A race that was cut short leaves no more battles for this.
    this.fought = Math.max(this.fought, this.battles / 2);
    const hasTime = (): boolean => this.tools.ratesInFull || !this.isLate('rating');
    do {
      for (const [place, winner] of winners.entries()) {
        const round = { seed, fight: this.fight, hints: this.raced.get(winner) };
        results[place] = await withNextRound(this.data, winner.plan, results[place]!, round);
        designs[place] = { ...winner, rating: ratingOf(results[place]) };
        this.report('rating', designs);
      }
    } while (this.fought + ROUND * winners.length <= this.battles && hasTime());
    designs.sort((a, b) => b.rating!.holds - a.rating!.holds);
    this.report('rating', designs);
    return designs;
  }

  private readonly fight: Fight = (scenarios) => {
    this.fought += scenarios.length;
    return this.tools.fight(scenarios);
  };

  private isLate(stage: DesignProgress['stage']): boolean {
    return (this.tools.timeUsed?.() ?? 0) > ENDS[stage];
  }

  private report(stage: DesignProgress['stage'], best: Design[]): void {
    const time = stage === 'rating' ? 0 : Math.min(this.tools.timeUsed?.() ?? 0, ENDS[stage], 0.5);
    const done = Math.min(Math.max(this.fought / this.battles, time), 1);
    this.tools.onProgress?.({ stage, done, designs: best.slice(0, DESIGNS) });
  }
}
