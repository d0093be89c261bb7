import type { ReactNode } from 'react';
import { isUnlocked, maximumOf } from '../../../engine/city/buildings';
import { hallRankNeeded } from '../../../engine/city/hall';
import { helpsDefence, highestHallRank, isOnSale, usualList } from '../../../engine/design/request';
import { clamp } from '../../../engine/numbers';
import { countOf } from '../../../engine/words';
import { usePlanEditor } from '../../../state/plan/editor';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { NumberField } from '../../ui/TextField';
import { usePlanAnalysis } from '../analysis';
import { BuildingIcon } from '../BuildingIcon';
import { rankChoices } from '../choices';
import styles from './Design.module.css';
import type { Wishes } from './wishes';

interface DesignFormProps {
  wishes: Wishes;
  onChange: (wishes: Wishes) => void;
}

export function DesignForm({ wishes, onChange }: DesignFormProps): ReactNode {
  const { rules, standing } = usePlanAnalysis();
  const selected = usePlanEditor(({ selection }) => selection.length);
  const built = standing?.buildings.length ?? 0;
  const set = (change: Partial<Wishes>): void => onChange({ ...wishes, ...change });
  const { cityRank } = wishes;
  const lowestHall = Math.max(hallRankNeeded(rules, cityRank), 1);
  const highestHall = highestHallRank(rules, cityRank);
  return (
    <>
      <div className={styles.fields}>
        <Select
          label="City rank"
          value={cityRank}
          options={rankChoices(1, rules.cityRanks.length)}
          onChange={(rank) => set({ cityRank: rank })}
        />
        <Select
          label="Hall rank"
          value={clamp(wishes.hallRank, lowestHall, highestHall)}
          options={rankChoices(lowestHall, highestHall)}
          onChange={(hallRank) => set({ hallRank })}
        />
        <NumberField
          live
          label="Budget for the whole city"
          placeholder="None"
          value={wishes.budget}
          onChange={(budget) => set({ budget })}
          onClear={() => set({ budget: undefined })}
        />
      </div>
      <ShoppingFields wishes={wishes} onChange={onChange} />
      <Section title="Keep in place">
        {selected > 0 ? (
          <Switch
            label={`The selection: ${countOf(selected, 'building')}`}
            checked={wishes.keepsSelection}
            onChange={(keepsSelection) => set({ keepsSelection })}
          />
        ) : (
          <p className="muted">To keep buildings where they are, select them on the map first.</p>
        )}
        {built > 0 && (
          <Switch
            label={`What is already built: ${countOf(built, 'building')}`}
            checked={wishes.keepsBuilt}
            onChange={(keepsBuilt) => set({ keepsBuilt })}
          />
        )}
      </Section>
    </>
  );
}

function ShoppingFields({ wishes, onChange }: DesignFormProps): ReactNode {
  const { rules } = usePlanAnalysis();
  const { cityRank, wants = usualList(rules, cityRank) } = wishes;
  const offered = rules.buildings.filter(
    (type) => isOnSale(type) && (isUnlocked(rules, type, 1, cityRank) || wants[type.id]),
  );
  const want = (id: string, count?: number): void => {
    const { [id]: _before, ...others } = wants;
    onChange({ ...wishes, wants: count === undefined ? others : { ...others, [id]: count } });
  };
  return (
    <Section title="Shopping list">
      <div className={styles.fields}>
        {offered.map((type) => (
          <div key={type.id} className={styles.item}>
            <BuildingIcon building={{ type: type.id, x: 0, z: 0 }} />
            <NumberField
              live
              label={`${type.name}, up to ${maximumOf(rules, type, cityRank)}`}
              placeholder={helpsDefence(type) ? 'If gold is left' : '0'}
              max={rules.land.buildingLimit}
              value={wants[type.id]}
              onChange={(count) => want(type.id, count)}
              onClear={() => want(type.id)}
            />
          </div>
        ))}
      </div>
      <p className="muted">Every city gets a Hall, and a sealed wall if its rank has walls.</p>
    </Section>
  );
}
