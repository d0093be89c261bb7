import { useEffect, useMemo, useRef, useState } from 'react';
import type { Plan } from '../../engine/city/plan';
import type { GameData } from '../../engine/data/game-data';
import type { DefenceSurvey } from '../../engine/defence/survey';
import { isSame } from '../../engine/same';
import { startTrialWorker } from '../../feed/trials/pool';
import { messageOf } from '../toasts';

export interface Surveyed {
  /** Of the plan as it was a moment ago, while the next is worked out. */
  survey?: DefenceSurvey;
  failure?: string;
}

/** All of a plan that its defence depends on. A tick or a drawing leaves it as it is. */
export function useFortress({ plot, cityRank, buildings }: Plan): Plan {
  return useMemo(
    () => ({ format: 'bastide-plan', version: 1, name: 'The city', plot, cityRank, buildings }),
    [plot, cityRank, buildings],
  );
}

/** Surveys in a worker, so that an edit never waits. Of a quick run of edits, only the last is surveyed next. */
export function useSurvey(data: GameData, plan: Plan): Surveyed {
  const fortress = useFortress(plan);
  const [surveyed, setSurveyed] = useState<Surveyed>({});
  const line = useRef<{ worker: ReturnType<typeof startTrialWorker>; last: Promise<void> }>(null);
  useEffect(() => {
    const worker = startTrialWorker();
    line.current = { worker, last: worker.call(({ setData }) => setData(data)) };
    return () => worker.close();
  }, [data]);
  useEffect(() => {
    const own = line.current!;
    let isWanted = true;
    const survey = async (): Promise<void> => {
      if (!isWanted) return;
      const next = { survey: await own.worker.call((worker) => worker.survey(fortress)) };
      // Most edits move no tower and no way in, and then nothing is drawn again.
      setSurveyed((last) => (isSame(last, next) ? last : next));
    };
    own.last = own.last.then(survey).catch((error: unknown) => {
      if (isWanted) setSurveyed({ failure: messageOf(error) });
    });
    return () => void (isWanted = false);
  }, [data, fortress]);
  return surveyed;
}
