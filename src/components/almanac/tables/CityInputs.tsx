import type { ReactNode } from 'react';
import type { CityLine } from '../../../engine/almanac/specialisation';
import { capitalised } from '../../../engine/words';
import { COPIES, SPELL, type CityValues } from '../../../state/almanac/table-forms';
import type { FilledForm } from '../../../state/almanac/use-form';
import { Notice } from '../../ui/Notice';
import { Segmented } from '../../ui/Segmented';
import { optionsOf } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { RacePicker } from '../controls';
import { Card, type ToolProps } from '../ToolPage';
import styles from './Tables.module.css';

interface CityInputsProps extends ToolProps {
  form: FilledForm<CityValues>;
  keyLine: CityLine;
}

export function CityInputs({ rules, form, keyLine }: CityInputsProps): ReactNode {
  const { city, plots } = form.values;
  const { change, bound } = form;
  const resources = [city.resource, city.orResource].filter((resource) => resource !== null);
  const resource = resources.find((offered) => offered === plots) ?? city.resource;
  const pickCity = (picked: string): void =>
    change({
      city: rules.specialisations.find(({ id }) => id === picked)!,
      added: [],
      dropped: [],
    });

  return (
    <>
      <Card title="Specialisation and race">
        <div className={styles.wrapping}>
          <Segmented
            label="Specialisation"
            value={city.id}
            options={optionsOf(rules.specialisations)}
            onChange={pickCity}
          />
        </div>
        <RacePicker rules={rules} {...bound.race} />
      </Card>
      <Card title="Plots" aside={`${city.foodPlots} food · ${city.otherPlots} ${resource}`}>
        <div className={styles.plots} aria-hidden>
          {[
            ...Array<string>(city.foodPlots).fill('food'),
            ...Array<string>(city.otherPlots).fill(resource),
          ].map((plot, at) => (
            <i key={at} data-plot={plot} />
          ))}
        </div>
        {resources.length > 1 && (
          <Segmented
            label="Other plots"
            value={resource}
            options={resources.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(picked) => change({ plots: picked })}
          />
        )}
      </Card>
      <Card title={keyLine.building.name}>
        {city.mostCopies === null ? (
          <NumberField
            label="Copies"
            live
            {...COPIES}
            value={keyLine.count}
            onChange={(copies) => change({ copies })}
          />
        ) : city.mostCopies === 1 ? (
          <p>One is enough.</p>
        ) : (
          <Segmented
            label="Copies"
            value={keyLine.count}
            options={Array.from({ length: city.mostCopies }, (_, at) => ({
              value: at + 1,
              label: at + 1,
            }))}
            onChange={(copies) => change({ copies })}
          />
        )}
        {city.effect === 'spell' && (
          <NumberField label="The spell's own bonus, %" live {...SPELL} {...bound.spell} />
        )}
        {keyLine.advice && <Notice>{keyLine.advice}</Notice>}
      </Card>
    </>
  );
}
