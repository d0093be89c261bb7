import type { BattleOutcome } from '../../analysis/outcome';
import { oddsOf, type Spread } from '../../analysis/odds';
import type { RealReport } from './real-report';

/** The forecast has missed if the real battle lies outside all of its runs. */
export type Miss = 'sooner' | 'later';

export interface ForecastRow {
  name: string;
  /** In the battle's time. Undefined if it had not happened when the recording ended. */
  real?: number;
  forecast: Spread;
  miss?: Miss;
}

/** `joinedAt` is the battle's time at the report's first second. What the feed did not tell is left out. */
export function besideForecast(
  report: RealReport,
  joinedAt: number,
  outcomes: BattleOutcome[],
): ForecastRow[] {
  const { gates, firstCapture } = oddsOf(outcomes, 0);
  const row = (name: string, second: number | undefined, forecast: Spread): ForecastRow => {
    const real = second === undefined ? undefined : inBattleTime(report, joinedAt, second);
    const seenUntil = inBattleTime(report, joinedAt, report.to);
    return { name, real, forecast, miss: missOf(real, seenUntil, forecast) };
  };
  const gateRows = report.fates.flatMap(({ target, title, end, fellAt }) => {
    const forecast = gates.find(({ id }) => target.kind === 'gate' && id === target.id);
    return forecast && (end === 'fell' || end === 'stood') ? [row(title, fellAt, forecast)] : [];
  });
  return [...gateRows, row('First capture', report.captures[0]?.second, firstCapture)];
}

/** When the first gate fell, in the battle's time, if the feed saw that. */
export function firstBreachOf(report: RealReport, joinedAt: number): number | undefined {
  const gates = report.fates.filter(({ target }) => target.kind === 'gate');
  const falls = gates.flatMap(({ fellAt }) => fellAt ?? []);
  // In a battle that was seen whole, such a gate was lost in an earlier one.
  const mayHaveMissed = report.isLate && gates.some(({ end }) => end === 'fell-before');
  if (falls.length === 0 || mayHaveMissed) return undefined;
  return inBattleTime(report, joinedAt, Math.min(...falls));
}

function inBattleTime({ from }: RealReport, joinedAt: number, second: number): number {
  return second - from + joinedAt;
}

function missOf(
  real: number | undefined,
  seenUntil: number,
  { happened, times }: Spread,
): Miss | undefined {
  if (real !== undefined && real < (times?.earliest ?? Infinity)) return 'sooner';
  const isSure = times !== undefined && happened.count === happened.runs;
  return isSure && (real ?? seenUntil) > times.latest ? 'later' : undefined;
}
