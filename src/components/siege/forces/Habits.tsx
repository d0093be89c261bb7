import type { ReactNode } from 'react';
import { MOST_POTIONS, SLOWEST_REACTION_MS } from '../../../engine/data/siege-schema';
import { ATTACK_STYLES, DEFENCE_STYLES } from '../../../engine/siege/model/forces';
import type { Alliance } from '../../../engine/siege/scenario';
import { STYLE_WORDS } from '../../../engine/siege/wording/forces';
import { formatNumber } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { editAlliance } from '../../../state/siege/scenarios';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import panels from '../Panels.module.css';

type Habit = 'potions' | 'blessPotions' | 'reactionMs' | 'focusPercent';

/** An alliance's supplies and skill, and how the built-in commander leads it. */
export function Habits({ alliance, index }: { alliance: Alliance; index: number }): ReactNode {
  const { model } = useGameData();
  const set = (change: Partial<Alliance>): void =>
    editAlliance(index, (draft) => Object.assign(draft, change));
  const numberField = (habit: Habit, label: string, max: number, usual: number): ReactNode => (
    <NumberField
      label={label}
      value={alliance[habit]}
      placeholder={formatNumber(usual)}
      max={max}
      percent={habit === 'focusPercent'}
      onChange={(value) => set({ [habit]: value })}
      onClear={() => set({ [habit]: undefined })}
    />
  );
  return (
    <>
      <Section title="Supplies and skill">
        <FieldRow>
          {numberField('potions', 'Potions per life', MOST_POTIONS, model.potions)}
          {numberField('blessPotions', 'Bless potions each', MOST_POTIONS, 0)}
        </FieldRow>
        <FieldRow>
          {numberField('reactionMs', 'Reaction, ms', SLOWEST_REACTION_MS, model.reactionMs)}
          {numberField('focusPercent', 'Focus, %', 100, model.focusPercent)}
        </FieldRow>
        <p className={panels.note}>
          Reaction is how long a hurt player waits to drink a potion. Focus is how often a party
          attacks the same enemy. Where potions, reaction or focus is empty, we use our guess.
        </p>
      </Section>
      <Section title="Built-in commander">
        <StyleSelect
          label="When attacking"
          styles={ATTACK_STYLES}
          value={alliance.attackStyle}
          onChange={(attackStyle) => set({ attackStyle })}
        />
        <StyleSelect
          label="When defending"
          styles={DEFENCE_STYLES}
          value={alliance.defenceStyle}
          onChange={(defenceStyle) => set({ defenceStyle })}
        />
        <p className={panels.note}>
          It leads the groups that have no order. With “Any”, the map shows the first style, and the
          odds try every style for an enemy. A city's defenders on “Any” stay near its towers.
        </p>
      </Section>
    </>
  );
}

interface StyleSelectProps<Style> {
  label: string;
  styles: readonly Style[];
  value?: Style;
  onChange: (style?: Style) => void;
}

function StyleSelect<Style extends keyof typeof STYLE_WORDS>(
  props: StyleSelectProps<Style>,
): ReactNode {
  const { label, styles, value, onChange } = props;
  return (
    <Select<Style | 'any'>
      label={label}
      value={value ?? 'any'}
      options={[
        { value: 'any', label: 'Any' },
        ...styles.map((style) => ({ value: style, label: STYLE_WORDS[style] })),
      ]}
      onChange={(style) => onChange(style === 'any' ? undefined : style)}
    />
  );
}
