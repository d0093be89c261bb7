import { Check, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { SiegeSource } from '../../../feed/source';
import type { Estimate } from '../../../state/siege/odds';
import { useViewing, type Watching } from '../../../state/siege/viewing';
import panels from '../Panels.module.css';
import styles from './Odds.module.css';

interface RunsProps {
  source: SiegeSource;
  estimate: Estimate;
  /** Without it, the runs used our own script. */
  compared?: Estimate['compared'];
  canWatch: boolean;
}

/** From the weakest enemy to the strongest, so that the tipping point shows. */
export function Runs({ source, estimate, compared, canWatch }: RunsProps): ReactNode {
  const { ours, trials } = estimate;
  const rival = compared?.rival;
  const runs = (compared ?? estimate).outcomes
    .map(({ winner }, run) => ({ trial: trials[run]!, isWon: winner === ours }))
    .toSorted((a, b) => a.trial.enemyStrength - b.trial.enemyStrength);
  return (
    <>
      <p className={panels.note}>{rival?.name ?? 'This script'}, weakest enemy first</p>
      <div className={styles.runs}>
        {runs.map((run) => (
          <Run key={run.trial.seed} {...{ source, ours, rival, canWatch }} {...run} />
        ))}
      </div>
    </>
  );
}

interface RunProps extends Watching, Pick<RunsProps, 'source' | 'canWatch'> {
  isWon: boolean;
}

const Run = memo(function Run(props: RunProps): ReactNode {
  const { source, trial, ours, rival, isWon, canWatch } = props;
  const isWatched = useViewing(
    ({ watching }) => watching?.trial === trial && watching.rival === rival,
  );
  const label = `Seed ${trial.seed}, enemy at ${trial.enemyStrength} %: ${isWon ? 'won' : 'lost'}`;
  const watch = (): void => {
    useViewing.setState({ watching: { trial, ours, rival } });
    source.seek?.(0);
    source.setPlaying?.(true);
  };
  return (
    <button
      title={label}
      aria-label={label}
      aria-pressed={isWatched}
      data-won={isWon}
      disabled={!canWatch}
      onClick={watch}
    >
      {isWon ? <Check aria-hidden /> : <X aria-hidden />}
    </button>
  );
});
