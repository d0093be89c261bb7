import { useState, type ReactNode } from 'react';
import {
  besideForecast,
  firstBreachOf,
  type ForecastRow,
} from '../../../engine/siege/net/recording/forecast-misses';
import type { RealReport } from '../../../engine/siege/net/recording/real-report';
import type { Scenario } from '../../../engine/siege/scenario';
import { formatClock } from '../../../engine/siege/time';
import { useLibrary } from '../../../state/documents/library';
import { FORECAST_RUNS, useForecast } from '../../../state/live/forecast';
import { scenarios } from '../../../state/siege/scenarios';
import { ClockField } from '../../siege/ClockField';
import { Table } from '../../ui/Table';
import panels from '../../siege/Panels.module.css';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { BreachCalibration } from './BreachCalibration';

/** Lays the real battle beside what one of the user's scenarios forecasts. */
export function Forecast({ report }: { report: RealReport }): ReactNode {
  const library = useLibrary(scenarios);
  const [id, setId] = useState('');
  const [joinedAt, setJoinedAt] = useState(0);
  const entries = [...(library?.own ?? []), ...(library?.examples ?? [])].filter(
    ({ document }) => document.map.kind !== 'city',
  );
  const scenario = entries.find((entry) => entry.id === id)?.document;
  return (
    <Section title="Compare with your rehearsal">
      <Select
        label="The scenario that you rehearsed"
        value={id}
        options={[
          { value: '', label: 'Choose one…' },
          ...entries.map((entry) => ({ value: entry.id, label: entry.document.name })),
        ]}
        onChange={setId}
      />
      {scenario && report.isLate && (
        <ClockField
          label="The recording joined after (min:s)"
          hint="The game does not say how long the battle had run. This shifts the real times."
          seconds={joinedAt}
          onChange={setJoinedAt}
        />
      )}
      {scenario && <Comparison key={id} {...{ id, scenario, report, joinedAt }} />}
    </Section>
  );
}

interface ComparisonProps {
  id: string;
  scenario: Scenario;
  report: RealReport;
  joinedAt: number;
}

function Comparison({ id, scenario, report, joinedAt }: ComparisonProps): ReactNode {
  const { outcomes, error } = useForecast(id, scenario, report.defendedFirst ? 0 : 1);
  if (error) return <Notice tone="refusal">{`${error.message}.`}</Notice>;
  const isDone = outcomes.length === FORECAST_RUNS;
  const rows = outcomes.length > 0 ? besideForecast(report, joinedAt, outcomes) : [];
  const misses = rows.filter(({ miss }) => miss);
  const breach = firstBreachOf(report, joinedAt);
  return (
    <>
      {!isDone && <progress aria-label="Forecast" value={outcomes.length} max={FORECAST_RUNS} />}
      {rows.length > 0 && (
        <Table
          headings={['Gate or capture', 'Real', 'Forecast']}
          className={panels.table}
          rows={rows.map((row) => [
            row.name,
            row.real === undefined ? 'never' : formatClock(row.real),
            <Forecasted key="forecast" {...row} />,
          ])}
        />
      )}
      {isDone && misses.length === 0 && <Notice title="The real battle went as forecast." />}
      {isDone && misses.length > 0 && (
        <Notice tone="warning" title="Where the forecast missed">
          <ul>
            {misses.map((row) => (
              <li key={row.name}>{describeMiss(row)}</li>
            ))}
          </ul>
        </Notice>
      )}
      {breach ? (
        <BreachCalibration id={id} scenario={scenario} seconds={breach} />
      ) : (
        <p className={panels.note}>
          To calibrate, the recording must include the fall of the first gate.
        </p>
      )}
    </>
  );
}

function Forecasted({ forecast: { times, happened } }: ForecastRow): ReactNode {
  if (!times) return 'never';
  const share = happened.count < happened.runs ? `, in ${happened.count} of ${happened.runs}` : '';
  return (
    <>
      {formatClock(times.median)}
      <div className={panels.note}>
        {`${formatClock(times.earliest)} to ${formatClock(times.latest)}${share}`}
      </div>
    </>
  );
}

function describeMiss({ name, real, miss, forecast: { times } }: ForecastRow): string {
  if (!times) return `${name}: it happened, but never in the forecast.`;
  if (real === undefined)
    return `${name}: it did not happen. Every forecast had it by ${formatClock(times.latest)}.`;
  return `${name}: ${formatClock(Math.abs(real - times.median))} ${miss} than forecast.`;
}
