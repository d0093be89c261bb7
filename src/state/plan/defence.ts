import { useEffect, useMemo, useRef, useState } from 'react';
import { emptyPlan, type Plan } from '../../engine/city/plan';
import type { GameData } from '../../engine/data/game-data';
import type { DefenceSurvey } from '../../engine/defence/survey';
import { isSame } from '../../engine/same';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import { usePaused } from './use-paused';

export interface Surveyed {
  /** Of the plan as it was a moment ago, while the next is worked out. */
  survey?: DefenceSurvey;
  failure?: string;
}

/** All of a plan that its defence depends on. A tick or a drawing leaves it as it is. */
export function useDefendedCity({ plot, cityRank, buildings }: Plan): Plan {
  return useMemo(
    () => ({ ...emptyPlan('The city', plot, cityRank), buildings }),
    [plot, cityRank, buildings],
  );
}

/** Surveys in a worker, so that an edit never waits. While one survey runs, only the latest city waits for the next. */
export function useSurvey(data: GameData, plan: Plan): Surveyed {
  const city = usePaused(useDefendedCity(plan));
  const [surveyed, setSurveyed] = useState<Surveyed>({});
  const queue = useRef<{ pool: TrialPool; last: Promise<void> }>(null);
  useEffect(() => {
    const pool = new TrialPool(data);
    queue.current = { pool, last: Promise.resolve() };
    return () => pool.close();
  }, [data]);
  useEffect(() => {
    const own = queue.current!;
    let isWanted = true;
    const survey = async (): Promise<void> => {
      if (!isWanted) return;
      const next = { survey: await own.pool.worker().call((worker) => worker.survey(city)) };
      // Most edits move no tower and no way in, and then nothing is drawn again.
      setSurveyed((last) => (isSame(last, next) ? last : next));
    };
    own.last = own.last.then(survey).catch((error: unknown) => {
      if (isWanted) setSurveyed({ failure: messageOf(error) });
    });
    return () => void (isWanted = false);
  }, [data, city]);
  return surveyed;
}
