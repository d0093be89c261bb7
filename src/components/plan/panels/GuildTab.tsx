import type { ReactNode } from 'react';
import { charterProblems, placeholderGuild, tidyGuild } from '../../../engine/city/charter';
import type { Guild } from '../../../engine/city/plan';
import { onPlot } from '../../../engine/city/progress/standing';
import { formatNumber } from '../../../engine/words';
import { editPlan } from '../../../state/plan/plans';
import { FieldRow, type FieldProps } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { usePlanAnalysis } from '../analysis';
import { plotChoices } from '../choices';
import { RosterEditor } from './Roster';

export function GuildTab(): ReactNode {
  const { rules, plan, readOnly } = usePlanAnalysis();
  const { charter, land } = rules;
  const guild = plan.guild ?? placeholderGuild(rules);
  const problems = charterProblems(rules, guild);
  const field = (
    name: keyof Guild,
    label: string,
  ): FieldProps & { value: string; onChange: (value: string) => void } => ({
    label,
    value: guild[name],
    error: problems.find((problem) => problem.field === name)?.message,
    disabled: readOnly,
    onChange: (value) => editPlan(() => ({ guild: tidyGuild({ ...guild, [name]: value }) })),
  });
  return (
    <>
      <Section title="Plot" aside={`${formatNumber(land.cornerstoneGold)} gold`}>
        <Select
          hideLabel
          label="Plot"
          value={plan.plot}
          disabled={readOnly}
          options={plotChoices(rules)}
          onChange={(plot) => editPlan(() => onPlot(rules, plan, plot))}
        />
      </Section>
      <Section title="Guild charter" aside={`${formatNumber(charter.gold)} gold`}>
        <FieldRow>
          <TextField {...field('name', 'Guild name')} />
          <TextField {...field('tag', 'Tag')} />
        </FieldRow>
        <FieldRow>
          <Select
            {...field('kind', 'Kind')}
            options={charter.kinds.map((kind) => ({ value: kind, label: kind }))}
          />
          <Select {...field('crest', 'Crest')} options={optionsOf(charter.crests)} />
        </FieldRow>
      </Section>
      {!readOnly && <RosterEditor />}
    </>
  );
}
