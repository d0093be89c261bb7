import {
  formatChance,
  formatChanceInterval,
  formatProgress,
  meanProgressOf,
  compareScripts,
  formatRate,
  oddsOf,
  winRateOf,
  type Spread,
} from '../../../engine/siege/analysis/odds';
import { describeAssumptions } from '../../../engine/siege/wording/assumptions';
import { titleById } from '../../../engine/siege/wording/places';
import type { ReactNode } from 'react';
import { formatClock, NEVER } from '../../../engine/siege/time';
import { countOf } from '../../../engine/words';
import { useOdds, type Estimate } from '../../../state/siege/odds';
import { whyOtherBattles } from '../../../state/siege/question';
import { useStatus } from '../../../state/siege/use-source';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import type { OddsProps } from '../panel-props';
import panels from '../Panels.module.css';
import { Interval, RateInterval } from './Interval';
import { Outdated } from './Job';
import styles from './Odds.module.css';
import { Runs } from './Runs';

export function EstimateResult({ source, question }: OddsProps): ReactNode {
  const estimate = useOdds((odds) => odds.estimate);
  const field = useStatus(source, 'field');
  if (!estimate?.outcomes.length) return null;
  const { outcomes, ours, compared } = estimate;
  const { wins, progress, gates, firstCapture } = oddsOf(outcomes, ours);
  const spreads = [
    ...gates.map((gate) => ({ name: titleById(field, 'gate', gate.id), spread: gate })),
    { name: 'Capture', spread: firstCapture },
  ].toSorted((a, b) => (a.spread.times?.median ?? NEVER) - (b.spread.times?.median ?? NEVER));
  const latest = Math.max(1, ...spreads.map(({ spread }) => spread.times?.latest ?? 0));
  const runs = { source, estimate, canWatch: !whyOtherBattles(estimate, question) };
  return (
    <>
      <Section title="Estimated chance to win" aside={countOf(wins.runs, 'run')}>
        <Outdated asked={estimate} now={question} />
        <p className={panels.big} data-testid="win-rate">
          {formatChance(wins.share)} <small>likely {formatChanceInterval(wins)}</small>
        </p>
        <RateInterval rate={wins} />
        <p className={panels.note}>
          With these assumptions, we are 95 % sure that the chance is in this range.
        </p>
        <Verdict estimate={estimate} />
      </Section>
      <Section title="Progress" aside="from 0 to 1">
        <p data-testid="progress">{formatProgress(progress)}</p>
        <Interval box={[progress.low, progress.high]} middle={progress.mean} />
        {compared && (
          <p>{`${compared.rival.name}: ${formatProgress(meanProgressOf(compared.outcomes, ours))}`}</p>
        )}
        <p className={panels.note}>
          A score for gates broken, time on the crown, time as owner and the win. It shows which of
          two losing plans gets further.
        </p>
      </Section>
      <Section title="What this assumes">
        <p className={panels.note}>
          {describeAssumptions(estimate.data, estimate.scenario, ours, estimate.range).join(' ')}
        </p>
      </Section>
      <Section title="When each gate falls" aside="usual time · runs">
        <ul className={styles.falls}>
          {spreads.map((row) => (
            <SpreadRow key={row.name} {...row} latest={latest} />
          ))}
        </ul>
      </Section>
      <Section title="Click a run to watch it">
        <Runs {...runs} />
        {compared && <Runs {...runs} compared={compared} />}
      </Section>
    </>
  );
}

function Verdict({ estimate: { outcomes, ours, compared } }: { estimate: Estimate }): ReactNode {
  if (!compared) return null;
  const { rival } = compared;
  const { better, onlyFirst, onlySecond } = compareScripts(outcomes, compared.outcomes, ours);
  const wins = winRateOf(compared.outcomes, ours);
  const verdicts = {
    first: { tone: 'good', title: 'This script is better.' },
    second: { tone: 'refusal', title: `“${rival.name}” is better.` },
    noise: { tone: 'plain', title: 'The difference may be only luck.' },
  } as const;
  return (
    <>
      <p>
        {rival.name}: {formatRate(wins)}
      </p>
      <RateInterval rate={wins} />
      <Notice {...verdicts[better]}>
        Both fought the same battles. Only this script won {onlyFirst} of them, and only the other
        won {onlySecond}.{better === 'noise' && onlyFirst !== onlySecond && ' Try more runs.'}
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
