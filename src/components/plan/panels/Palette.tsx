import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { footprint, priceOf, rankOf } from '../../../engine/city/buildings';
import { newBuilding, paletteOf, type PaletteEntry } from '../../../engine/city/palette';
import { formatNumber } from '../../../engine/words';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { chooseType } from '../../../state/plan/selection';
import { Section } from '../../ui/Section';
import { BuildingIcon } from '../BuildingIcon';
import { usePlanAnalysis } from '../analysis';
import { returnToMap } from '../focus-map';
import { sectionsOf } from './palette-sections';
import styles from './Rows.module.css';

export function Palette(): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  return (
    <div className={styles.palette}>
      {sectionsOf(paletteOf(rules, plan)).map(({ key, title, group, entries }) => (
        <Section
          key={key}
          title={title}
          aside={group && `${group.placed} / ${group.maximum} together`}
        >
          <ul>
            {entries.map((entry) => (
              <Entry key={entry.type.id} {...entry} />
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

function Entry({ type, placed, maximum, locked, needsCityRank, full }: PaletteEntry): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const isHeld = usePlanEditor(({ tool }) =>
    tool.name === 'wall'
      ? tool.type === type.id
      : tool.name === 'build' && tool.held.every((held) => held.type === type.id),
  );
  // With no room for another, a building that has ranks is chosen in order to upgrade it.
  const upgradable =
    full && type.ranks.length > 1
      ? plan.buildings.find((built) => built.type === type.id)
      : undefined;
  const building = upgradable ?? newBuilding(rules, type, plan.cityRank);
  const { width, depth } = footprint(rules, building);
  const detail = upgradable
    ? `rank ${rankOf(upgradable)} of ${type.ranks.length}`
    : `${building.rank ? `rank ${building.rank} · ` : ''}${formatNumber(priceOf(rules, building))} gold`;
  return (
    <li>
      <button
        className={styles.entry}
        aria-pressed={isHeld}
        data-locked={locked}
        onClick={() => {
          if (upgradable) select([upgradable]);
          else chooseType({ rules, plan }, type);
          returnToMap();
        }}
      >
        <BuildingIcon building={building} />
        <span className={styles.words}>
          {type.name}
          <small>
            {width}×{depth} · {detail}
            {locked && ' '}
            {locked && (
              <em>{needsCityRank ? `needs city rank ${needsCityRank}` : 'not available'}</em>
            )}
          </small>
        </span>
        {locked && placed === 0 ? (
          <Lock className="muted" aria-hidden />
        ) : (
          <span className={styles.count} data-state={placed > maximum ? 'over' : full && 'full'}>
            {placed} / {maximum}
          </span>
        )}
      </button>
    </li>
  );
}
