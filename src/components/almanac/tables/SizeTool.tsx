import type { ReactNode } from 'react';
import { sizeLabelOf } from '../../../engine/siege/size-labels';
import { formatNumber } from '../../../engine/words';
import { addressWith, lastValuesOf } from '../../../state/almanac/address';
import { useLastAddresses } from '../../../state/almanac/last-addresses';
import { huntForm } from '../../../state/almanac/battle-forms';
import { sizeForm, sizesOf } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { FieldRow } from '../../ui/Field';
import { Meter } from '../../ui/Meter';
import { Select } from '../../ui/Select';
import { CountField } from '../controls';
import { Row, AlmanacTable } from '../AlmanacTable';
import { ToolLink } from '../ToolLink';
import { Card, Figure, Figures, ToolPage, type ToolProps } from '../ToolPage';
import { rangeText } from '../wording';
import styles from './Tables.module.css';

export function SizeTool({ rules }: ToolProps): ReactNode {
  const last = useLastAddresses();
  const filled = useForm(sizeForm);
  const { values, change, bound } = filled;
  const sizes = sizesOf(rules);
  const label = sizeLabelOf(sizes, values.count) ?? 'No label';
  const size = sizes.find(({ name }) => name === label);
  const hunt = huntForm(rules);
  const [hunted = hunt.inputs.enemy.fresh] = lastValuesOf(last, hunt).enemy;
  // The last label has no end, so the scale runs a little past its start.
  const scaleEnd = Math.log(3 * Math.max(...sizes.map(({ min }) => min)));

  const pick = (picked: string): void =>
    change({ count: sizes.find(({ name }) => name === picked)!.min });

  const inputs = (
    <Card title="Count or label">
      <FieldRow>
        <CountField label="Count" {...bound.count} />
        <Select
          label="Label"
          value={label}
          options={sizes.map(({ name }) => ({ value: name, label: name }))}
          onChange={pick}
        />
      </FieldRow>
      <Figures>
        <Figure label={`An army of ${formatNumber(values.count)}`} value={label} lead />
        {size && <Figure label="Range" value={rangeText(size)} />}
      </Figures>
      {size && (
        <ToolLink href={addressWith(last, hunt, { enemy: [{ ...hunted, size }] })}>
          How many do I need against this size?
        </ToolLink>
      )}
    </Card>
  );

  return (
    <ToolPage
      link={filled}
      inputs={inputs}
      summary={size ? `${label}: ${rangeText(size)}` : label}
      credit="The bars use a logarithmic scale."
    >
      <Card title="Labels">
        <AlmanacTable
          label="Size labels"
          headings={['Label', 'From', 'To', 'Scale']}
          className={styles.scaled}
        >
          {sizes.map(({ name, min, max }) => {
            const [from, to] = [Math.log(min), max === null ? scaleEnd : Math.log(max + 1)];
            const parts = [
              { value: from, colour: 'transparent' },
              { value: to - from, colour: name === label ? 'var(--gold)' : 'var(--blue)' },
            ];
            return (
              <Row key={name} name={name} isCurrent={name === label} onPick={() => pick(name)}>
                <td>{formatNumber(min)}</td>
                <td>{max === null ? 'no limit' : formatNumber(max)}</td>
                <td>
                  <Meter label={rangeText({ min, max })} max={scaleEnd} parts={parts} />
                </td>
              </Row>
            );
          })}
        </AlmanacTable>
      </Card>
    </ToolPage>
  );
}
