import { useState, type ReactNode } from 'react';
import { MOST_STRENGTH } from '../../../engine/siege/scenario';
import { useLibrary } from '../../../state/documents/library';
import { useCommanded } from '../../../state/siege/desk';
import { useGameData } from '../../../state/siege/game-data';
import {
  estimateOdds,
  MOST_RUNS,
  useJudging,
  type Question,
  type Rival,
} from '../../../state/siege/judging';
import { scenarios } from '../../../state/siege/scenarios';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import type { PanelProps } from '../orders/OrdersPanel';
import panels from '../Panels.module.css';
import { Calibration } from './Calibration';
import { EstimateResult } from './EstimateResult';
import { JobButton } from './Job';
import { Sweep } from './Sweep';

const NO_SCRIPT: Rival = { name: 'No script', script: { attacking: [], defending: [] } };

export function OddsPanel({ source, scenario }: PanelProps): ReactNode {
  const ours = Math.min(useCommanded(source).alliance, scenario.alliances.length - 1);
  const question = { scenario, ours };
  return (
    <>
      <Settings question={question} />
      <EstimateResult source={source} question={question} />
      <Sweep question={question} />
      <Calibration source={source} question={question} />
    </>
  );
}

/** The same alliance's script in each other scenario that has one. */
function useRivals({ ours }: Question): Map<string, Rival> {
  const library = useLibrary(scenarios);
  const rivals = new Map([['no-script', NO_SCRIPT]]);
  for (const { id, document } of library?.own ?? []) {
    const script = document.alliances[ours]?.script;
    const hasLines = script && script.attacking.length + script.defending.length > 0;
    if (hasLines && id !== scenarios.session?.id) rivals.set(id, { name: document.name, script });
  }
  return rivals;
}

function Settings({ question }: { question: Question }): ReactNode {
  const data = useGameData();
  const runs = useJudging((judging) => judging.runs);
  const range = useJudging((judging) => judging.range);
  const rivals = useRivals(question);
  const [rivalId, setRivalId] = useState('');
  return (
    <Section title={`Odds for ${question.scenario.alliances[question.ours]!.name}`}>
      <p className={panels.note}>
        Estimates: our figures for players are guesses, so each run has its own seed and an enemy
        strength from this range.
      </p>
      <FieldRow>
        <NumberField
          label="Runs"
          value={runs}
          min={2}
          max={MOST_RUNS}
          onChange={(count) => useJudging.setState({ runs: count })}
        />
        <NumberField
          label="Enemy from, %"
          value={range.min}
          min={1}
          max={MOST_STRENGTH}
          onChange={(min) => useJudging.setState({ range: { min, max: Math.max(min, range.max) } })}
        />
        <NumberField
          label="Enemy to, %"
          value={range.max}
          min={1}
          max={MOST_STRENGTH}
          onChange={(max) => useJudging.setState({ range: { min: Math.min(max, range.min), max } })}
        />
      </FieldRow>
      <Select
        label="Compare this script with"
        hint={rivals.size > 1 ? undefined : 'Duplicate the scenario to write a second script.'}
        value={rivals.has(rivalId) ? rivalId : ''}
        options={[
          { value: '', label: 'Nothing' },
          ...[...rivals].map(([value, { name }]) => ({ value, label: name })),
        ]}
        onChange={setRivalId}
      />
      <JobButton
        name="estimate"
        variant="primary"
        label="Estimate the odds"
        onStart={() => estimateOdds(data, question, rivals.get(rivalId))}
      />
    </Section>
  );
}
