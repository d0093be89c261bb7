import { useState, type ReactNode } from 'react';
import { nameOf, rankOf } from '../../../engine/city/buildings';
import { findPlot, worldTile } from '../../../engine/city/land';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { formatTile } from '../../../engine/city/tiles';
import { groupBy } from '../../../engine/lists';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { returnToMap } from '../actions';
import { usePlanAnalysis } from '../analysis';
import styles from './Rows.module.css';

const FIRST_ROWS = 10;
const MORE_ROWS = 200;

/** The map as a list: every building, where it stands, and whether it has a problem. */
export function BuildingList(): ReactNode {
  const { rules, plan, verdict } = usePlanAnalysis();
  const faulty = new Set(
    verdict.problems.flatMap(({ buildings }) => buildings.map((index) => plan.buildings[index]!)),
  );
  if (plan.buildings.length === 0)
    return <p className="muted">Only the Cornerstone stands here, at 0, 0.</p>;
  const alike = groupBy(plan.buildings, (building) => `${building.type} ${rankOf(building)}`);
  return [...alike].map(([key, buildings]) => (
    <Group key={key} name={nameOf(rules, buildings[0]!)} buildings={buildings} faulty={faulty} />
  ));
}

interface GroupProps {
  name: string;
  buildings: PlacedBuilding[];
  faulty: ReadonlySet<PlacedBuilding>;
}

function Group({ name, buildings, faulty }: GroupProps): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const selected = new Set(usePlanEditor(({ selection }) => selection));
  const [shown, setShown] = useState(FIRST_ROWS);
  const plot = findPlot(rules, plan.plot);
  return (
    <Section title={name} aside={buildings.length}>
      <ul>
        {buildings.slice(0, shown).map((building, index) => (
          <li key={index}>
            <button
              className={styles.place}
              aria-pressed={selected.has(building)}
              onClick={() => {
                select([building]);
                returnToMap();
              }}
            >
              <span>
                <span className="visually-hidden">{name} at </span>
                {formatTile(building)}
              </span>
              {faulty.has(building) && <em>has a problem</em>}
              {plot && <small>world {formatTile(worldTile(plot, building))}</small>}
            </button>
          </li>
        ))}
      </ul>
      {buildings.length > shown && (
        <Button small variant="quiet" onClick={() => setShown(shown + MORE_ROWS)}>
          Show more
        </Button>
      )}
    </Section>
  );
}
