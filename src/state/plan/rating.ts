import { useEffect, useMemo, useReducer, useState } from 'react';
import type { Plan } from '../../engine/city/plan';
import type { GameData } from '../../engine/data/game-data';
import { USUAL_BATTLES, USUAL_SEED, withNextRound } from '../../engine/defence/rate';
import { ratingOf, type Rating, type AssaultResult } from '../../engine/defence/rating';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import { useDefendedCity } from './defence';

/** No battle is begun in the middle of a run of edits. */
const QUIET_MS = 250;

export interface LiveRating {
  rating?: Rating;
  isRunning: boolean;
  failure?: string;
  /** Stops the battles, or goes on with them. Left out once all are fought. */
  toggle?: () => void;
}

/** Undo, another tab and the comparison find a city's battles again, for as long as its buildings are in memory. */
const fought = new WeakMap<Plan['buildings'], Fought[]>();

interface Fought {
  data: GameData;
  cityRank: number;
  results: AssaultResult[];
}

function foughtOver(data: GameData, { buildings, cityRank }: Plan): Fought {
  const known = fought.get(buildings) ?? [];
  const found = known.find((one) => one.data === data && one.cityRank === cityRank);
  const entry = found ?? { data, cityRank, results: [] };
  if (!found) fought.set(buildings, [...known, entry]);
  return entry;
}

/** Rates the plan in the background, unless it `waits`. An edit begins again. */
export function useRating(data: GameData, plan: Plan, waits = false): LiveRating {
  const city = useDefendedCity(plan);
  const entry = foughtOver(data, city);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [stop, setStop] = useState<{ entry: Fought; failure?: string }>();
  const stopped = stop?.entry === entry ? stop : undefined;
  const { results } = entry;
  const isDone = results.length >= USUAL_BATTLES;
  const isRunning = !isDone && !stopped;

  useEffect(() => {
    if (!isRunning || waits) return undefined;
    const own = foughtOver(data, city);
    const pool = new TrialPool(data);
    let isWanted = true;
    const round = { seed: USUAL_SEED, fight: pool.fight.bind(pool) };
    const rate = async (): Promise<void> => {
      while (own.results.length < USUAL_BATTLES) {
        own.results = await withNextRound(data, city, own.results, round);
        redraw();
      }
    };
    const fail = (error: unknown): void => {
      if (isWanted) setStop({ entry: own, failure: messageOf(error) });
    };
    const timer = setTimeout(() => void rate().catch(fail), QUIET_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      pool.close();
    };
  }, [data, city, isRunning, waits]);

  const rating = useMemo(() => (results.length > 0 ? ratingOf(results) : undefined), [results]);
  const toggle = (): void => setStop(stopped ? undefined : { entry });
  return { rating, isRunning, failure: stopped?.failure, toggle: isDone ? undefined : toggle };
}
