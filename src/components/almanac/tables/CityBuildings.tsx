import type { ReactNode } from 'react';
import type { CityLine, SpecialisedCity } from '../../../engine/almanac/specialisation';
import { formatNumber } from '../../../engine/words';
import type { CityValues } from '../../../state/almanac/table-forms';
import type { FilledForm } from '../../../state/almanac/use-form';
import { Segmented } from '../../ui/Segmented';
import { optionsOf } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { Row, AlmanacTable } from '../AlmanacTable';
import { Card } from '../ToolPage';
import styles from './Tables.module.css';

interface CityBuildingsProps {
  form: FilledForm<CityValues>;
  built: SpecialisedCity;
}

export function CityBuildings({ form, built }: CityBuildingsProps): ReactNode {
  const decide = ({ options }: CityLine, id: string, list: 'added' | 'dropped'): void => {
    const isElsewhere = (chosen: string): boolean =>
      !options.some((option) => option.id === chosen);
    const { added, dropped } = form.values;
    const kept = { added: added.filter(isElsewhere), dropped: dropped.filter(isElsewhere) };
    form.change({ ...kept, [list]: [...kept[list], id] });
  };
  const controlOf = (line: CityLine): ReactNode => {
    const { building, options, optional, count } = line;
    if (!optional && options.length === 1) return building.name;
    return (
      <div className={styles.choice}>
        {optional && (
          <Switch
            label={building.name}
            checked={count > 0}
            onChange={(isOn) => decide(line, building.id, isOn ? 'added' : 'dropped')}
          />
        )}
        {options.length > 1 && (
          <Segmented
            label={options.map(({ name }) => name).join(' or ')}
            value={building.id}
            options={optionsOf(options)}
            onChange={(id) => decide(line, id, 'added')}
          />
        )}
      </div>
    );
  };

  return (
    <Card title="Buildings">
      <AlmanacTable label="Buildings" headings={['Building', 'Count', 'Population']}>
        {[built.key, ...built.others].map((line, at) => (
          <Row
            key={at}
            name={controlOf(line)}
            note={line === built.key ? 'Key building' : line.advice}
          >
            <td>{line.count}</td>
            <td>{formatNumber(line.count * line.building.population)}</td>
          </Row>
        ))}
      </AlmanacTable>
    </Card>
  );
}
