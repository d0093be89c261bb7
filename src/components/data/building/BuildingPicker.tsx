import { CircleAlert } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { rulesForOne } from '../../../engine/drafts/impact/building-costs';
import { errorsIn } from '../../../engine/drafts/lint/finding';
import { rowName } from '../../../engine/drafts/naming';
import { BUILDINGS } from '../../../engine/drafts/sheets/building';
import { listAt, type DataSet, type Path } from '../../../engine/drafts/values';
import { useDataScreen } from '../../../state/data/screen';
import { useDesign } from '../design';
import { Pager } from '../sheet/Pager';
import styles from './Building.module.css';
import { BuildingPicture } from './BuildingPicture';

const BUILDINGS_ON_A_PAGE = 24;

function choose(building: number): void {
  useDataScreen.setState({ building });
}

function rowsAmong(paths: Path[]): Set<unknown> {
  return new Set(paths.filter(([file]) => file === BUILDINGS.file).map(([, row]) => row));
}

export function BuildingPicker({ current }: { current: number }): ReactNode {
  const { bundled, data, differences, assessment } = useDesign();
  const rows = listAt(data, BUILDINGS.steps);
  const changed = rowsAmong(differences.map(({ at }) => at));
  const faulty = rowsAmong(errorsIn(assessment?.findings ?? []).map(({ path }) => path));
  const first = current - (current % BUILDINGS_ON_A_PAGE);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current!.children[current - first]?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }, [current, first]);
  return (
    <>
      <ul ref={list} aria-label="Buildings" className={styles.picker}>
        {rows.slice(first, first + BUILDINGS_ON_A_PAGE).map((building, index) => {
          const row = first + index;
          return (
            <Choice
              key={row}
              base={bundled.data}
              {...{ building, row }}
              hasError={faulty.has(row)}
              isChanged={changed.has(row)}
              isCurrent={row === current}
            />
          );
        })}
      </ul>
      <Pager lines={rows.length} length={BUILDINGS_ON_A_PAGE} first={first} onTurn={choose} />
    </>
  );
}

interface ChoiceProps {
  base: DataSet;
  building: unknown;
  row: number;
  hasError: boolean;
  isChanged: boolean;
  isCurrent: boolean;
}

const Choice = memo(function Choice(props: ChoiceProps): ReactNode {
  const { base, building, row, hasError, isChanged, isCurrent } = props;
  return (
    <li>
      <button
        aria-current={isCurrent}
        data-changed={isChanged}
        data-error={hasError}
        onClick={() => choose(row)}
      >
        <BuildingPicture rules={rulesForOne(base, building)} />
        <span>{rowName(BUILDINGS.steps, building, row)}</span>
        {hasError && <CircleAlert aria-label="has an error" />}
        {isChanged && <span className="visually-hidden">, changed</span>}
      </button>
    </li>
  );
});
