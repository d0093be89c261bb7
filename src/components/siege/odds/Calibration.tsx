import type { ReactNode } from 'react';
import { MOST_RAM_PERCENT } from '../../../engine/siege/scenario';
import { formatClock } from '../../../engine/siege/time';
import { structureTitle } from '../../../engine/siege/wording/places';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { calibrate, useOdds } from '../../../state/siege/odds';
import { whyOtherBattles } from '../../../state/siege/question';
import { editScenario } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { ClockField } from '../ClockField';
import type { OddsProps } from '../panel-props';
import panels from '../Panels.module.css';
import { JobButton } from './Job';

export function CalibrationForm({ source, question }: OddsProps): ReactNode {
  const { scenario, ours } = question;
  const { groups } = scenario.alliances[ours]!;
  const field = useStatus(source, 'field');
  const gates = field.structures.filter(({ kind }) => kind === 'gate');
  const chosen = useCommanded(source).group;
  const gateId = useOdds((odds) => odds.ramGate);
  const seconds = useOdds((odds) => odds.ramSeconds);
  const found = useOdds((odds) => odds.calibration);
  const group = groups[chosen - 1];
  const gate = (gates.find(({ id }) => id === gateId) ?? gates.at(-1))?.id;
  if (!group || gate === undefined) return null;
  return (
    <Section title="Calibrate">
      <p className={panels.note}>
        How long does one of your groups take to break a gate in the game, with no defenders? We
        adjust all damage to gates and walls to match.
      </p>
      <Select
        label="The gate"
        value={gate}
        options={gates.map((it) => ({ value: it.id, label: structureTitle(field, it) }))}
        onChange={(ramGate) => useOdds.setState({ ramGate })}
      />
      <FieldRow>
        <Select
          label="Our group"
          value={chosen}
          options={groups.map(({ name }, slot) => ({ value: slot + 1, label: name }))}
          onChange={(number) => useSiegeEditor.setState({ group: number })}
        />
        <ClockField
          label="breaks it in (min:s)"
          seconds={seconds}
          least={1}
          onChange={(ramSeconds) => useOdds.setState({ ramSeconds })}
        />
      </FieldRow>
      <JobButton
        question={question}
        name="calibration"
        label="Calibrate the model"
        onStart={() => calibrate(question, { group, gate, seconds })}
      />
      {found && !whyOtherBattles(found, question) && (
        <output>
          {`${found.claim.group.name} now breaks Gate ${found.claim.gate} in ${formatClock(found.seconds)}. That is as near to ${formatClock(found.claim.seconds)} as the simulator gets.`}
        </output>
      )}
      <NumberField
        label="Damage to gates and walls, %"
        percent
        value={scenario.ramPercent}
        min={1}
        max={MOST_RAM_PERCENT}
        onChange={(percent) => editScenario((draft) => void (draft.ramPercent = percent))}
      />
    </Section>
  );
}
