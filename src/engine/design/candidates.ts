import { spotOf } from '../city/buildings';
import type { GameData } from '../data/game-data';
import { surveyDefence } from '../defence/survey';
import { isSame } from '../same';
import { CityDesigner, missingGold, type CityLayout } from './layout';
import type { DesignRequest } from './request';

export interface Candidate extends CityLayout {
  nth: number;
  /** The cheap score: that of its weakest point. */
  score: number;
}

/** Two cities are alike if less than this share of what was laid out stands elsewhere. */
const LEAST_DIFFERENCE = 0.15;

/** Lays out and scores a request's `nth` city. Keep one for each core: it remembers the last request's groundwork. */
export function createDesignRunner(
  data: GameData,
): (request: DesignRequest, nth: number) => Candidate | undefined {
  let last: { request: DesignRequest; designer: CityDesigner } | undefined;
  return (request, nth) => {
    if (!last || !isSame(last.request, request))
      last = { request, designer: new CityDesigner(data.city, request) };
    const layout = last.designer.layOut(nth);
    return layout && { ...layout, nth, score: surveyDefence(data, layout.plan).weakest.score };
  };
}

/** At most `most`, no two alike. One that lacks more of the list than another is taken only to make up the `least`. */
export function shortlistOf(
  candidates: Candidate[],
  { start }: DesignRequest,
  least: number,
  most: number,
): Candidate[] {
  const sorted = candidates.toSorted(
    (a, b) => missingGold(a) - missingGold(b) || b.score - a.score || a.nth - b.nth,
  );
  const differs = (one: Candidate, other: Candidate): boolean => {
    const spots = new Set(other.plan.buildings.map(spotOf));
    const { buildings } = one.plan;
    const moved = buildings.filter((building) => !spots.has(spotOf(building))).length;
    return moved > LEAST_DIFFERENCE * (buildings.length - start.buildings.length);
  };
  const list: Candidate[] = [];
  for (const candidate of sorted) {
    const places = missingGold(candidate) > missingGold(sorted[0]!) ? least : most;
    if (list.length < places && list.every((other) => differs(candidate, other)))
      list.push(candidate);
  }
  return list;
}
