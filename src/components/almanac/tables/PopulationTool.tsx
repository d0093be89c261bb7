import type { ReactNode } from 'react';
import { townAllowanceOf, townSteps } from '../../../engine/almanac/population';
import { countOf, formatNumber } from '../../../engine/words';
import { MOST_TOWNS, populationForm } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Meter } from '../../ui/Meter';
import { CountField } from '../controls';
import { Row, AlmanacTable } from '../AlmanacTable';
import { Card, Figure, Figures, ToolPage, type ToolProps } from '../ToolPage';
import { PopulationCurve } from './PopulationCurve';
import styles from './Tables.module.css';

export function PopulationTool({ rules }: ToolProps): ReactNode {
  const filled = useForm(populationForm);
  const { values, change } = filled;
  const steps = townSteps(rules);
  const standing = townAllowanceOf(
    rules,
    values.towns.filter((town) => town !== null),
  );
  const { total, held, allowed, next } = standing;
  const fields = [...values.towns, null].slice(0, MOST_TOWNS);
  const setTown = (at: number, population: number | null): void => {
    const towns = fields.with(at, population);
    change({ towns: towns.slice(0, towns.findLastIndex((town) => town !== null) + 1) });
  };

  const clear = (
    <Button variant="quiet" small type="reset">
      Clear
    </Button>
  );
  const inputs = (
    <Form onReset={() => change({ towns: [] })}>
      <Card title="Your towns" aside={clear}>
        <div className={styles.towns}>
          {fields.map((population, at) => (
            <CountField
              key={at}
              label={`Town ${at + 1}`}
              placeholder="Population"
              value={population ?? undefined}
              onChange={(typed) => setTown(at, typed)}
              onClear={() => setTown(at, null)}
            />
          ))}
        </div>
      </Card>
    </Form>
  );
  const outlook = next
    ? `Town ${next.town} needs ${formatNumber(next.missing)} more.`
    : 'The table ends here.';

  return (
    <ToolPage
      link={filled}
      inputs={inputs}
      summary={`You may have ${countOf(allowed, 'town')}. ${outlook}`}
      credit="Total is the population that you need before you can gain that town. Average divides it among the towns that you have by then."
    >
      <Card title="Where you stand">
        <Figures>
          <Figure label="Population" value={formatNumber(total)}>
            in {countOf(held, 'town')}
          </Figure>
          <Figure label="You may have" value={countOf(allowed, 'town')} lead>
            {allowed > held ? `${allowed - held} more than you hold` : 'no more than you hold'}
          </Figure>
          <Figure
            label={next ? `Missing for town ${next.town}` : 'Missing'}
            value={next ? formatNumber(next.missing) : 'Nothing'}
          >
            {next
              ? `of ${formatNumber(next.total)}`
              : `the table ends at town ${steps.at(-1)!.town}`}
          </Figure>
        </Figures>
        {next && <Meter label={outlook} max={next.total} value={total} />}
        <PopulationCurve steps={steps} standing={standing} />
      </Card>
      <Card title="Every town">
        <AlmanacTable
          label="Population for each town"
          headings={['Town', 'Total', 'Average', 'Additional', 'Missing']}
        >
          {steps.map((step) => (
            <Row key={step.town} name={step.town} isCurrent={step.town === next?.town}>
              <td>{formatNumber(step.total)}</td>
              <td>{formatNumber(step.average)}</td>
              <td>{step.additional !== undefined && formatNumber(step.additional)}</td>
              <td className="muted">
                {step.total > total ? formatNumber(step.total - total) : 'reached'}
              </td>
            </Row>
          ))}
        </AlmanacTable>
      </Card>
    </ToolPage>
  );
}
