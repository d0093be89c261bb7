import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Calibration } from '../../engine/siege/analysis/calibration';
import type { BattleOutcome } from '../../engine/siege/analysis/outcome';
import { usualBattles } from '../../engine/siege/analysis/trials';
import type { Scenario } from '../../engine/siege/scenario';
import { TrialPool } from '../../feed/trials/pool';
import { useGameData } from '../siege/game-data';
import type { GameData } from '../../engine/data/game-data';

export const FORECAST_RUNS = 20;

/** A library's scenario may be edited under the same id, so nothing is kept once it is off the screen. */
const ONCE = { gcTime: 0, staleTime: Infinity, retry: false, throwOnError: false } as const;

function inPool<Result>(
  data: GameData,
  signal: AbortSignal,
  work: (pool: TrialPool) => Promise<Result>,
): Promise<Result> {
  const pool = new TrialPool(data);
  signal.addEventListener('abort', () => pool.close());
  return work(pool).finally(() => pool.close());
}

/** The outcomes of the scenario's trials, as they come in. */
export function useForecast(
  id: string,
  scenario: Scenario,
  ours: number,
): { outcomes: BattleOutcome[]; error: Error | null } {
  const data = useGameData();
  const [soFar, setSoFar] = useState<BattleOutcome[]>([]);
  const query = useQuery({
    ...ONCE,
    queryKey: ['forecast', id, ours],
    queryFn({ signal }) {
      const battles = usualBattles(data, scenario, ours, FORECAST_RUNS);
      return inPool(data, signal, (pool) => pool.fight(battles, setSoFar));
    },
  });
  return { outcomes: query.data ?? soFar, error: query.error };
}

/** Waits for `refetch`. Its data is null if no value fits. */
export function useBreachCalibration(
  id: string,
  scenario: Scenario,
  seconds: number,
): UseQueryResult<Calibration | null> {
  const data = useGameData();
  return useQuery({
    ...ONCE,
    enabled: false,
    queryKey: ['breach-calibration', id, seconds],
    queryFn: ({ signal }) =>
      inPool(data, signal, async (pool) => {
        const found = await pool.worker().call((it) => it.calibrateBreach(data, scenario, seconds));
        return found ?? null;
      }),
  });
}
