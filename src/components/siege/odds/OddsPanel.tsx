import { Suspense, type ReactNode } from 'react';
import { MOST_STRENGTH } from '../../../engine/siege/model/forces';
import { useOurs } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { estimateOdds, MOST_RUNS, useOdds } from '../../../state/siege/odds';
import { useRivals } from '../../../state/siege/rivals';
import { useStatus } from '../../../state/siege/use-source';
import { deferred } from '../../ui/deferred';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import type { OddsProps, PanelProps } from '../panel-props';
import panels from '../Panels.module.css';
import { CalibrationForm } from './Calibration';
import { EstimateResult } from './EstimateResult';
import { JobButton } from './Job';
import { EnemySweep } from './EnemySweep';

const AdvicePanel = deferred(async () => (await import('../advice/AdvicePanel')).AdvicePanel);

export function OddsPanel({ source, scenario }: PanelProps): ReactNode {
  const range = useOdds((odds) => odds.range);
  const question = { data: useGameData(), scenario, ours: useOurs(scenario), range };
  return (
    <>
      <Settings source={source} question={question} />
      <EstimateResult source={source} question={question} />
      <Suspense>
        <AdvicePanel source={source} question={question} />
      </Suspense>
      <EnemySweep question={question} />
      <CalibrationForm source={source} question={question} />
    </>
  );
}

function Settings({ source, question }: OddsProps): ReactNode {
  const runs = useOdds((odds) => odds.runs);
  const { range } = question;
  const rivals = useRivals(useStatus(source, 'field'), question);
  const rivalId = useOdds((odds) => odds.rivalId ?? '');
  return (
    <Section title={`Odds for ${question.scenario.alliances[question.ours]!.name}`}>
      <p className={panels.note}>
        A run is one simulated battle. We do not know exactly how players fight, so each run changes
        our guesses, the enemy’s style, and the enemy’s damage within this range.
      </p>
      <FieldRow>
        <NumberField
          label="Runs"
          value={runs}
          min={2}
          max={MOST_RUNS}
          onChange={(count) => useOdds.setState({ runs: count })}
        />
        <NumberField
          label="Enemy from, %"
          percent
          value={range.min}
          min={1}
          max={MOST_STRENGTH}
          onChange={(min) => useOdds.setState({ range: { min, max: Math.max(min, range.max) } })}
        />
        <NumberField
          label="Enemy to, %"
          percent
          value={range.max}
          min={1}
          max={MOST_STRENGTH}
          onChange={(max) => useOdds.setState({ range: { min: Math.min(max, range.min), max } })}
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
        onChange={(id) => useOdds.setState({ rivalId: id })}
      />
      <JobButton
        question={question}
        name="estimate"
        variant="primary"
        label="Estimate the odds"
        onStart={() => estimateOdds(question, rivals.get(rivalId))}
      />
    </Section>
  );
}
