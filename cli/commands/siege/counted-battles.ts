import type { GameData } from '../../../src/engine/data/game-data';
import type { Fight } from '../../../src/engine/siege/analysis/outcome';
import { showProgress } from '../../progress';
import { withTrialPool } from './trial-pool';

/** Shows how many of the job's battles are fought, beside what it last said. */
export function withCountedBattles<Result>(
  data: GameData,
  total: number,
  job: (fight: Fight, say: (news: string) => void) => Promise<Result>,
): Promise<Result> {
  let [done, latest] = [0, ''];
  const onBattle = (): void => showProgress(`${++done} of ${total} battles. ${latest}`);
  const say = (news: string): void => void (latest = news);
  return withTrialPool(data, (fight) => job(fight, say), onBattle).finally(() => showProgress(''));
}
