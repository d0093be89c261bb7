import type { ReactNode } from 'react';
import { ADVICE_BATTLES } from '../../../engine/siege/advice/advise';
import { searchFor, useAdviceSettings } from '../../../state/siege/advice';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';
import { JobButton } from '../odds/Job';
import type { OddsProps } from '../panel-props';
import panels from '../Panels.module.css';
import { Plans } from './Plans';
import { WhyWeLose } from './WhyWeLose';

const MOST_ZEN = 2_000_000_000;
const MOST_JEWELS = 10_000;

export function AdvicePanel({ source, question }: OddsProps): ReactNode {
  const ownsCastle = question.ours === 0 && question.scenario.map.kind !== 'city';
  return (
    <>
      <WhyWeLose source={source} question={question} />
      <PlanFinder question={question} />
      {ownsCastle && <UpgradeFinder question={question} />}
    </>
  );
}

function PlanFinder({ question }: Pick<OddsProps, 'question'>): ReactNode {
  const battles = useAdviceSettings((settings) => settings.battles);
  return (
    <Section title="A better plan">
      <p className={panels.note}>
        Tries other parties, gates, jobs and orders. Then it checks the best plans in new battles.
      </p>
      <NumberField
        label="Battles to spend"
        value={battles}
        min={ADVICE_BATTLES.least}
        max={ADVICE_BATTLES.most}
        onChange={(count) => useAdviceSettings.setState({ battles: count })}
      />
      <JobButton
        question={question}
        name="plans"
        label="Find me a plan"
        onStart={() => searchFor('plans', question)}
      />
      <Plans name="plans" question={question} />
    </Section>
  );
}

function UpgradeFinder({ question }: Pick<OddsProps, 'question'>): ReactNode {
  const { zen, jewels } = useAdviceSettings();
  return (
    <Section title="What should we buy?">
      <p className={panels.note}>Tries ways to spend this on gates and statues.</p>
      <FieldRow>
        <NumberField
          label="Zen to spend"
          value={zen}
          min={0}
          max={MOST_ZEN}
          onChange={(amount) => useAdviceSettings.setState({ zen: amount })}
        />
        <NumberField
          label="Jewels to spend"
          value={jewels}
          min={0}
          max={MOST_JEWELS}
          onChange={(amount) => useAdviceSettings.setState({ jewels: amount })}
        />
      </FieldRow>
      <JobButton
        question={question}
        name="upgrades"
        label="Find the best upgrades"
        onStart={() => searchFor('upgrades', question)}
      />
      <Plans name="upgrades" question={question} />
    </Section>
  );
}
