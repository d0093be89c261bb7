import { Lock } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { buildingArt } from '../../../art/buildings';
import { crestColour } from '../../../art/city';
import { footprint, priceOf, rankOf } from '../../../engine/city/buildings';
import { newBuilding, paletteOf, type PaletteEntry } from '../../../engine/city/palette';
import type { PlacedBuilding } from '../../../engine/city/plan';
import type { BuildingType, CityRules } from '../../../engine/data/city-schema';
import { formatNumber } from '../../../engine/words';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { chooseType } from '../../../state/plan/selection';
import { Section } from '../../ui/Section';
import { useSteadyCallback } from '../../ui/use-steady-callback';
import { returnToMap } from '../actions';
import { ArtIcon } from '../BuildingIcon';
import { usePlanAnalysis } from '../analysis';
import { sectionsOf } from './palette-sections';
import styles from './Rows.module.css';

export function Palette(): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  // With no room for another, a building that has ranks is chosen in order to upgrade it.
  const upgradableOf = ({ type, full }: PaletteEntry): PlacedBuilding | undefined =>
    full && type.ranks.length > 1
      ? plan.buildings.find((built) => built.type === type.id)
      : undefined;
  const choose = useSteadyCallback((type: BuildingType, upgradable?: PlacedBuilding) => {
    if (upgradable) select([upgradable]);
    else chooseType({ rules, plan }, type);
    returnToMap();
  });
  const shared = { rules, cityRank: plan.cityRank, crest: crestColour(rules, plan), choose };
  return (
    <div className={styles.palette}>
      {sectionsOf(paletteOf(rules, plan)).map(({ key, title, group, entries }) => (
        <Section
          key={key}
          title={title}
          aside={group && `${group.placed} / ${group.maximum} together`}
        >
          <ul>
            {entries.map(({ group: _shownAbove, ...entry }) => (
              <Entry key={entry.type.id} {...entry} {...shared} upgradable={upgradableOf(entry)} />
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

interface EntryProps extends Omit<PaletteEntry, 'group'> {
  rules: CityRules;
  cityRank: number;
  crest: string;
  upgradable?: PlacedBuilding;
  choose: (type: BuildingType, upgradable?: PlacedBuilding) => void;
}

// An edit changes the count of one entry at most.
const Entry = memo(function Entry(props: EntryProps): ReactNode {
  const { rules, type, placed, maximum, locked, needsCityRank, full, upgradable } = props;
  const isHeld = usePlanEditor(({ tool }) =>
    tool.name === 'wall'
      ? tool.type === type.id
      : tool.name === 'build' && tool.held.every((held) => held.type === type.id),
  );
  const building = upgradable ?? newBuilding(rules, type, props.cityRank);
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
        onClick={() => props.choose(type, upgradable)}
      >
        <ArtIcon art={buildingArt(rules, building, { crest: props.crest })} />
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
});
