import type { ReactNode } from 'react';
import { effectOf, specialise } from '../../../engine/almanac/specialisation';
import { capitalised, formatNumber } from '../../../engine/words';
import { cityForm, type CityValues } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { Meter } from '../../ui/Meter';
import { Row, AlmanacTable } from '../AlmanacTable';
import { Card, Figure, Figures, ToolPage, type ToolProps } from '../ToolPage';
import { rounded } from '../wording';
import { CityBuildings } from './CityBuildings';
import { CityInputs } from './CityInputs';
import styles from './Tables.module.css';

const EFFECT_NAMES = { upkeep: 'Troop upkeep saved', spell: 'Spell bonus' };
/** Later copies add too little to see. */
const COPIES_LISTED = 5;

export function CityTool({ rules }: ToolProps): ReactNode {
  const form = useForm(cityForm(rules));
  const { city, spell } = form.values;
  const built = specialise(rules, form.values);
  const copies = built.key.count;
  const upkeep = built.upkeep.filter(({ hourly }) => hourly > 0);
  const costs = upkeep.map(({ resource, hourly }) => `${formatNumber(hourly)} ${resource}`);

  return (
    <ToolPage
      link={form}
      inputs={<CityInputs rules={rules} form={form} keyLine={built.key} />}
      summary={`${formatNumber(built.population)} population. Each hour: ${costs.join(', ')}.`}
      credit="The plans and the advice come from the player Remy. Upkeep is known for the key buildings only."
    >
      <Card title={`${city.name} city`}>
        <Figures>
          <Figure label="Population" value={formatNumber(built.population)} lead />
          {upkeep.map(({ resource, hourly }) => (
            <Figure
              key={resource}
              label={`${capitalised(resource)} an hour`}
              value={formatNumber(hourly)}
            />
          ))}
          {city.effect !== 'none' && (
            <Figure
              label={EFFECT_NAMES[city.effect]}
              value={`${rounded(effectOf(rules, city, copies, spell))}%`}
            >
              {city.inferred && 'our guess'}
            </Figure>
          )}
        </Figures>
      </Card>
      <CityBuildings form={form} built={built} />
      <Returns
        rules={rules}
        values={{ ...form.values, copies }}
        onPick={(picked) => form.change({ copies: picked })}
      />
    </ToolPage>
  );
}

interface ReturnsProps extends ToolProps {
  values: CityValues;
  onPick: (copies: number) => void;
}

function Returns({ rules, values, onPick }: ReturnsProps): ReactNode {
  const { city, copies, spell } = values;
  if (city.effect === 'none') return null;
  const effectAt = (count: number): number => effectOf(rules, city, count, spell);
  const listed = Array.from({ length: city.mostCopies ?? COPIES_LISTED }, (_, at) => at + 1);
  const counts = [...new Set([...listed, copies])];
  return (
    <Card title="What each copy adds" aside={EFFECT_NAMES[city.effect]}>
      <AlmanacTable
        label="What each copy adds"
        headings={['Copies', 'Adds', 'Total', 'Scale']}
        className={styles.scaled}
      >
        {counts.map((count) => {
          const [before, total] = [effectAt(count - 1), effectAt(count)];
          const parts = [
            { value: before, colour: 'var(--blue)' },
            { value: total - before, colour: 'var(--gold)' },
          ];
          return (
            <Row key={count} name={count} isCurrent={count === copies} onPick={() => onPick(count)}>
              <td>+{rounded(total - before)}%</td>
              <td>{rounded(total)}%</td>
              <td>
                <Meter label={`${rounded(total)}%`} max={effectAt(counts.at(-1)!)} parts={parts} />
              </td>
            </Row>
          );
        })}
      </AlmanacTable>
      {city.inferred && (
        <p className="muted">These percentages are our guess: Remy gives them for cavalry only.</p>
      )}
    </Card>
  );
}
