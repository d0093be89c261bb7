import type { ReactNode } from 'react';
import type { NumberColumn } from '../../../engine/drafts/sheets/number-cells';
import type { Path } from '../../../engine/drafts/values';
import styles from './CellTicks.module.css';
import { keyOf } from './marks';

interface CellTicksProps {
  cells: NumberColumn['cells'];
  ticked: Path[];
  /** What to show beside a cell's name. */
  figureOf: (path: Path) => string;
  onChange: (ticked: Path[]) => void;
}

export function CellTicks({ cells, ticked, figureOf, onChange }: CellTicksProps): ReactNode {
  const keys = new Set(ticked.map(keyOf));
  const paths = cells.map(({ path }) => path);
  const isTicked = (path: Path): boolean => keys.has(keyOf(path));
  const hasAll = paths.every(isTicked);
  return (
    <fieldset className={styles.cells} aria-label="Cells">
      <label>
        <input type="checkbox" checked={hasAll} onChange={() => onChange(hasAll ? [] : paths)} />
        <strong>All</strong>
      </label>
      {cells.map(({ name, path }) => (
        <label key={keyOf(path)}>
          <input
            type="checkbox"
            checked={isTicked(path)}
            onChange={() => onChange(paths.filter((each) => isTicked(each) !== (each === path)))}
          />
          {name} <span className="muted">{figureOf(path)}</span>
        </label>
      ))}
    </fieldset>
  );
}
