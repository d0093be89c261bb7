import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { LARGEST_SEED, type Scenario } from '../../../engine/siege/scenario';
import { MOST_MINUTES } from '../../../engine/siege/model/fields';
import { useGameData } from '../../../state/siege/game-data';
import { editScenario } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';
import type { PanelProps } from '../panel-props';
import { MapChooser } from './MapChooser';
import { ServerRules } from './ServerRules';
import { Upgrades } from './Upgrades';
import panels from '../Panels.module.css';

const SHORT_SEEDS = 100_000;

function set(change: Partial<Scenario>): void {
  editScenario((draft) => void Object.assign(draft, change));
}

export function CastlePanel({ source, scenario }: PanelProps): ReactNode {
  const data = useGameData();
  const { battleMinutes } = data.siege;
  const field = useStatus(source, 'field');
  const reseed = (): void => set({ seed: Math.floor(Math.random() * SHORT_SEEDS) });
  return (
    <>
      <MapChooser map={scenario.map} />
      <Section title="Battle">
        <FieldRow>
          <NumberField
            label="Minutes"
            value={scenario.minutes}
            placeholder={String(battleMinutes)}
            min={1}
            max={MOST_MINUTES}
            onChange={(minutes) => set({ minutes })}
            onClear={() => set({ minutes: undefined })}
          />
          <NumberField
            label="Seed"
            hint="It decides the luck"
            value={scenario.seed}
            min={0}
            max={LARGEST_SEED}
            onChange={(seed) => set({ seed })}
          />
        </FieldRow>
        <Button small variant="quiet" icon={Dices} className={panels.add} onClick={reseed}>
          Try another seed
        </Button>
      </Section>
      <ServerRules scenario={scenario} />
      <Upgrades field={field} settings={scenario.structures} />
    </>
  );
}
