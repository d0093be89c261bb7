import { useEffect, useState } from 'react';
import type { GameData } from '../../engine/data/game-data';
import { designCities, USUAL_SECONDS, type DesignProgress } from '../../engine/design/design';
import type { DesignRequest } from '../../engine/design/request';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';

export interface DesignJob {
  progress?: DesignProgress;
  wasStopped?: boolean;
  /** Why there is no design, or no more. */
  failure?: string;
  /** Left out once the search has ended. The best so far stay. */
  stop?: () => void;
}

/** Searches for as long as the component is shown. Give each request a component of its own. */
export function useDesignJob(data: GameData, request: DesignRequest): DesignJob {
  const [job, setJob] = useState<DesignJob>({});
  useEffect(() => {
    const pool = new TrialPool(data);
    let isOn = true;
    const end = (ending: Pick<DesignJob, 'failure' | 'wasStopped'>): void => {
      if (isOn) setJob(({ progress }) => ({ progress, ...ending }));
      isOn = false;
      pool.close();
    };
    const started = performance.now();
    designCities(data, request, {
      layOut: (nth) =>
        pool
          .worker(nth % navigator.hardwareConcurrency)
          .call((worker) => worker.layOut(request, nth)),
      fight: pool.fight.bind(pool),
      timeUsed: () => (performance.now() - started) / 1000 / USUAL_SECONDS,
      ratesInFull: true,
      onProgress: (progress) => isOn && setJob({ progress, stop: () => end({ wasStopped: true }) }),
    }).then(
      ({ refusal }) => end({ failure: refusal }),
      (error: unknown) => end({ failure: `The search stopped: ${messageOf(error)}` }),
    );
    return () => {
      isOn = false;
      pool.close();
    };
  }, [data, request]);
  return job;
}
