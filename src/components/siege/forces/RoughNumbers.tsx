import { useState, type ReactNode } from 'react';
import { DEFAULT_TIER, TIERS, type Tier } from '../../../engine/data/fighter-schema';
import { withRoughNumbers } from '../../../engine/siege/rough-numbers';
import { MOST_PLAYERS } from '../../../engine/siege/model/forces';
import { headcountOf, type Alliance } from '../../../engine/siege/scenario';
import { useGameData } from '../../../state/siege/game-data';
import { editAlliance } from '../../../state/siege/scenarios';
import { Button } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import panels from '../Panels.module.css';

interface RoughNumbersProps {
  alliance: Alliance;
  index: number;
  isCity?: boolean;
}

/** For an enemy, of whom a leader knows little more than "45, strong". */
export function RoughNumbers({ alliance, index, isCity }: RoughNumbersProps): ReactNode {
  const data = useGameData();
  const [typed, setTyped] = useState<number>();
  const [tier, setTier] = useState<Tier>(DEFAULT_TIER);
  const size = typed ?? headcountOf(alliance);
  const fill = (): void => {
    const groups = withRoughNumbers(data, alliance.groups, size, { tier, isCity });
    editAlliance(index, (draft) => (draft.groups = groups));
    setTyped(undefined);
  };
  return (
    <Form onSubmit={fill}>
      <FieldRow>
        <NumberField
          label="About how many"
          live
          value={size}
          max={MOST_PLAYERS}
          onChange={setTyped}
        />
        {!isCity && (
          <Select
            label="How strong"
            value={tier}
            options={TIERS.map((value) => ({ value, label: value }))}
            onChange={setTier}
          />
        )}
      </FieldRow>
      <Button small type="submit">
        Fill with the usual classes
      </Button>
      <p className={panels.note}>Replaces the players. The groups keep their names and orders.</p>
    </Form>
  );
}
