import type { ReactNode } from 'react';
import { compareScripts, formatRate, winRateOf } from '../../../engine/siege/analysis/odds';
import { namedIn } from '../../../engine/siege/roster/share-out';
import type { Scenario } from '../../../engine/siege/scenario';
import { countOf, listOf } from '../../../engine/words';
import { weighAbsence } from '../../../state/siege/absence';
import { useGameData } from '../../../state/siege/game-data';
import { useOdds } from '../../../state/siege/odds';
import { whyOutdated } from '../../../state/siege/question';
import { JobButton } from '../odds/Job';
import styles from './Roster.module.css';

const MOST_NAMES = 10;
const VERDICTS = {
  first: 'You do worse without them.',
  second: 'You do better without them.',
  noise: 'These battles show no clear difference.',
};

/** Who is absent, and what that does to the chance to win. */
export function Absence({ scenario, ours }: { scenario: Scenario; ours: number }): ReactNode {
  const range = useOdds((odds) => odds.range);
  const weighed = useOdds((odds) => odds.absence);
  const question = { data: useGameData(), scenario, ours, range };
  const absent = namedIn(scenario.alliances[ours]!.groups).filter((player) => player.absent);
  if (absent.length === 0) return null;
  const result = weighed?.without[0] && !whyOutdated(weighed, question) ? weighed : undefined;
  const paired = result && compareScripts(result.withAll, result.without, ours);
  return (
    <section className={styles.absence} aria-label="Absence">
      <p>
        <strong>Absent:</strong>{' '}
        {listOf(
          absent.map(({ name }) => name!),
          MOST_NAMES,
        )}
      </p>
      <JobButton
        name="absence"
        question={question}
        label="Compare with and without them"
        onStart={() => weighAbsence(question)}
      />
      {result && paired && (
        <output>
          <strong>{VERDICTS[paired.better]}</strong> You win{' '}
          {formatRate(winRateOf(result.withAll, ours))} with everyone, and{' '}
          {formatRate(winRateOf(result.without, ours))} without them. Of{' '}
          {countOf(result.without.length, 'pair')} of battles, {paired.onlyFirst} turned to a loss
          and {paired.onlySecond} to a win.
        </output>
      )}
    </section>
  );
}
