import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  compareScripts,
  formatRate,
  oddsOf,
  winRateOf,
  type Spread,
} from '../../../engine/judging/odds';
import type { Outcome } from '../../../engine/judging/outcome';
import { formatClock } from '../../../engine/siege/time';
import { countOf } from '../../../engine/words';
import type { SiegeSource } from '../../../feed/source';
import { useJudging, type Estimate, type Question } from '../../../state/siege/judging';
import { useLens, type Watching } from '../../../state/siege/rehearsal';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import { Interval, RateInterval } from './Interval';
import { isCurrent, Outdated } from './Job';
import styles from './Odds.module.css';

export function EstimateResult(props: { source: SiegeSource; question: Question }): ReactNode {
  const { source, question } = props;
  const estimate = useJudging((judging) => judging.estimate);
  if (!estimate?.outcomes.length) return null;
  const { outcomes, ours, rival } = estimate;
  const { wins, gates, firstCapture } = oddsOf(outcomes, ours);
  const spreads = [
    ...gates.map((gate) => ({ name: `Gate ${gate.id}`, spread: gate })),
    { name: 'Capture', spread: firstCapture },
  ].toSorted((a, b) => (a.spread.times?.median ?? 1e9) - (b.spread.times?.median ?? 1e9));
  const latest = Math.max(1, ...spreads.map(({ spread }) => spread.times?.latest ?? 0));
  const [share, interval] = formatRate(wins).split(/ ?[()]/);
  const runs = { source, estimate, canWatch: isCurrent(estimate, question) };
  return (
    <>
      <Section title="Estimated chance to win" aside={countOf(wins.runs, 'run')}>
        <Outdated asked={estimate} now={question} />
        <p className={panels.big} data-testid="win-rate">
          {share} <small>likely {interval}</small>
        </p>
        <RateInterval rate={wins} />
        <p className={panels.note}>The band is the 95 % confidence interval.</p>
        {rival && <Verdict estimate={estimate} rival={rival} />}
      </Section>
      <Section title="When it falls" aside="median · runs">
        <ul>
          {spreads.map((row) => (
            <SpreadRow key={row.name} {...row} latest={latest} />
          ))}
        </ul>
      </Section>
      <Section title="Click a run to watch it">
        <Runs {...runs} outcomes={outcomes} />
        {rival && <Runs {...runs} rival={rival} outcomes={rival.outcomes} />}
      </Section>
    </>
  );
}

function Verdict(props: { estimate: Estimate; rival: NonNullable<Estimate['rival']> }): ReactNode {
  const { estimate, rival } = props;
  const { outcomes, ours } = estimate;
  const { better, onlyFirst, onlySecond } = compareScripts(outcomes, rival.outcomes, ours);
  const wins = winRateOf(rival.outcomes, ours);
  const verdicts = {
    first: { tone: 'good', title: 'This script is better.' },
    second: { tone: 'refusal', title: `“${rival.name}” is better.` },
    noise: { tone: 'plain', title: 'The difference may be only noise.' },
  } as const;
  return (
    <>
      <p>
        {rival.name}: {formatRate(wins)}
      </p>
      <RateInterval rate={wins} />
      <Notice {...verdicts[better]}>
        On the same seeds, this script alone won {onlyFirst}, and the other alone won {onlySecond}.
        {better === 'noise' && onlyFirst !== onlySecond && ' More runs would tell.'}
      </Notice>
    </>
  );
}

function SpreadRow(props: { name: string; spread: Spread; latest: number }): ReactNode {
  const { name, spread, latest } = props;
  const { times, happened } = spread;
  const range = times && `from ${formatClock(times.earliest)} to ${formatClock(times.latest)}`;
  return (
    <li className={styles.row} title={range}>
      {name}
      {times ? (
        <Interval
          whisker={[times.earliest / latest, times.latest / latest]}
          box={[times.lowerQuartile / latest, times.upperQuartile / latest]}
          middle={times.median / latest}
        />
      ) : (
        <span />
      )}
      <small>
        {times ? `${formatClock(times.median)} · ${happened.count}` : 'never'}
        <span className="visually-hidden">{range && ` runs, ${range}`}</span>
      </small>
    </li>
  );
}

interface RunsProps extends Pick<Watching, 'rival'> {
  source: SiegeSource;
  estimate: Estimate;
  outcomes: Outcome[];
  canWatch: boolean;
}

/** From the weakest enemy to the strongest, so that the tipping point shows. */
function Runs({ source, estimate, outcomes, rival, canWatch }: RunsProps): ReactNode {
  const { ours, trials } = estimate;
  const watching = useLens((lens) => lens.watching);
  const runs = outcomes
    .map(({ winner }, run) => ({ trial: trials[run]!, isWon: winner === ours }))
    .toSorted((a, b) => a.trial.enemyStrength - b.trial.enemyStrength);
  return (
    <>
      <p className={panels.note}>{rival?.name ?? 'This script'}, weakest enemy first</p>
      <div className={styles.runs}>
        {runs.map(({ trial, isWon }) => {
          const result = isWon ? 'won' : 'lost';
          const label = `Seed ${trial.seed}, enemy at ${trial.enemyStrength} %: ${result}`;
          const watch = (): void => {
            useLens.setState({ watching: { trial, ours, rival } });
            source.seek?.(0);
            source.setPlaying?.(true);
          };
          return (
            <button
              key={trial.seed}
              title={label}
              aria-label={label}
              aria-pressed={watching?.trial === trial && watching.rival?.script === rival?.script}
              data-won={isWon}
              disabled={!canWatch}
              onClick={watch}
            >
              {isWon ? <Check aria-hidden /> : <X aria-hidden />}
            </button>
          );
        })}
      </div>
    </>
  );
}
