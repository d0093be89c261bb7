import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { fight } from '../../../engine/almanac/fight';
import { addressWith } from '../../../state/almanac/address';
import { useLastAddresses } from '../../../state/almanac/last-addresses';
import {
  battleForm,
  battleOf,
  huntForm,
  swapped,
  type TroopRow,
} from '../../../state/almanac/battle-forms';
import { useForm, type Bindings } from '../../../state/almanac/use-form';
import { Button } from '../../ui/Button';
import { whenFieldsValid } from '../../ui/typing';
import { CountField, PercentField } from '../controls';
import { ToolLink } from '../ToolLink';
import { Card, ToolPage, type ToolProps } from '../ToolPage';
import { AttackExtras, DefenceExtras, GroundCard } from './FieldInputs';
import { Losses, BattleVerdict, verdictText } from './Result';
import { RowList } from './RowList';
import { TroopSelect } from './TroopSelect';
import { Working } from './Working';

export function BattleTool({ rules }: ToolProps): ReactNode {
  const form = battleForm(rules);
  const last = useLastAddresses();
  const filled = useForm(form);
  const { values, change, bound } = filled;
  const field = { rules, inputs: form.inputs, bound };
  const battle = battleOf(values);
  const outcome = fight(rules, battle);
  const isFought = outcome.attack.total > 0 && outcome.defence.total > 0;
  const huntAddress = addressWith(last, huntForm(rules), {
    ...values,
    enemy: values.defenders.map(({ kind, count }) => ({ kind, size: count })),
    unit: rules.units.find(({ id }) => id === values.attackers[0]?.kind.id),
    skill: values.attackers[0]?.skillPercent,
  });

  const troopFields = (row: Bindings<TroopRow>): ReactNode => (
    <>
      <TroopSelect label="Troops" rules={rules} {...row.kind} />
      <CountField label="Count" {...row.count} />
    </>
  );
  const swap = (
    <Button
      variant="quiet"
      small
      icon={ArrowLeftRight}
      onClick={() => whenFieldsValid(() => change(swapped(values)))}
    >
      Swap troops
    </Button>
  );
  const inputs = (
    <>
      <GroundCard {...field} />
      <Card title="Attackers" aside={swap}>
        <RowList noun="attacking stack" fresh={form.inputs.attackers.fresh} {...bound.attackers}>
          {(row) => (
            <>
              {troopFields(row)}
              <PercentField label="Skill %" {...row.skillPercent} />
            </>
          )}
        </RowList>
        <AttackExtras {...field} />
      </Card>
      <Card title="Defenders">
        <RowList noun="defending stack" fresh={form.inputs.defenders.fresh} {...bound.defenders}>
          {troopFields}
        </RowList>
        {values.defenders.some(({ skillPercent }) => skillPercent > 0) && (
          <p className="muted">Attack skills do not count in defence. Swap again to use them.</p>
        )}
        <DefenceExtras {...field} />
      </Card>
    </>
  );

  return (
    <ToolPage
      link={filled}
      inputs={inputs}
      summary={isFought ? verdictText(outcome) : 'Give both sides some troops.'}
      credit="Players worked out this formula. A real report may differ by one troop. The figures for mixed attacks and for walls have only one source. We assume that a mixed group has as many of each kind."
    >
      {isFought && (
        <>
          <BattleVerdict rules={rules} battle={battle} outcome={outcome}>
            <ToolLink href={huntAddress}>How many do I need against these defenders?</ToolLink>
          </BattleVerdict>
          <Losses outcome={outcome} />
          <Working rules={rules} outcome={outcome} />
        </>
      )}
    </ToolPage>
  );
}
