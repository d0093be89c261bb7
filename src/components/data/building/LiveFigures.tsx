import type { ReactNode } from 'react';
import { findType, priceOf } from '../../../engine/city/buildings';
import type { CityRules } from '../../../engine/data/city-schema';
import { costCurve, rulesForOne } from '../../../engine/drafts/impact/building-costs';
import { BUILDINGS } from '../../../engine/drafts/sheets/building';
import { valueAt, withValue } from '../../../engine/drafts/values';
import { formatNumber } from '../../../engine/words';
import { useTypedCell } from '../../../state/data/typed-cell';
import { CostCurve } from '../CostCurve';
import { useDesign } from '../design';
import styles from './Building.module.css';
import { BuildingPicture } from './BuildingPicture';

interface LiveProps {
  row: number;
  name: string;
}

/** The building with what is being typed, or as it stands while that makes no sense. */
function useLiveRules(row: number): CityRules | undefined {
  const { data } = useDesign();
  const { typed } = useTypedCell();
  const building = valueAt(data, [BUILDINGS.file, row]);
  const asTyped = typed && rulesForOne(data, withValue(building, typed.path.slice(2), typed.value));
  return asTyped ?? rulesForOne(data, building);
}

export function LivePortrait({ row, name, rank }: LiveProps & { rank: number }): ReactNode {
  const rules = useLiveRules(row);
  const type = rules?.buildings[0];
  const size = type?.ranks[rank - 1];
  // The same ground for every rank, so that growth can be seen.
  const tiles =
    2 + Math.max(2, ...(type?.ranks ?? []).flatMap(({ width, depth }) => [width, depth]));
  return (
    <figure className={styles.portrait}>
      <BuildingPicture {...{ rules, rank, tiles }} />
      <figcaption>
        <h3>{type?.name ?? name}</h3>
        {rules && type && size && (
          <p className="muted">
            {type.ranks.length > 1 && `Rank ${rank}: `}
            {size.width} × {size.depth} tiles
            <br />
            {formatNumber(priceOf(rules, { type: type.id, x: 0, z: 0, rank }))} gold
            {rank > 1 && ' in all'}
          </p>
        )}
      </figcaption>
    </figure>
  );
}

export function LiveCostCurve({ row, name }: LiveProps): ReactNode {
  const { city } = useDesign().bundled;
  const rules = useLiveRules(row);
  const type = rules?.buildings[0];
  if (!rules || !type) return <p className="muted">Fix this building’s errors to see its cost.</p>;
  const old = findType(city, type.id);
  return (
    <CostCurve
      name={name}
      before={old ? costCurve(city, old) : []}
      after={costCurve(rules, type)}
    />
  );
}
