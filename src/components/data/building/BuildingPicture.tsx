import type { ReactNode } from 'react';
import { buildingArt } from '../../../art/buildings';
import { crestColour } from '../../../art/city';
import { footprint } from '../../../engine/city/buildings';
import type { CityRules } from '../../../engine/data/city-schema';
import { useBundled } from '../../../state/data/bundled';
import styles from './Building.module.css';

interface BuildingPictureProps {
  /** With the one building to draw. Without them, it is a question mark. */
  rules?: CityRules;
  rank?: number;
  /** Shows it on a square of so many tiles. Otherwise it fills the picture. */
  tiles?: number;
}

export function BuildingPicture({ rules, rank, tiles }: BuildingPictureProps): ReactNode {
  const { city } = useBundled();
  const building = { type: rules?.buildings[0]!.id ?? '', x: 0, z: 0, rank };
  const art = buildingArt(rules ?? city, building, { crest: crestColour(city, {}) });
  const { width, depth } = footprint(rules ?? city, building);
  const side = tiles ?? 1.15 * Math.max(width, depth);
  const margin = (length: number): number =>
    tiles ? Math.floor((side - length) / 2) : (side - length) / 2;
  const lines = Array.from({ length: tiles ?? 0 }, (_, at) => `M${at} 0V${side}M0 ${at}H${side}`);
  return (
    <svg
      className={styles.picture}
      viewBox={`0 0 ${side} ${side}`}
      strokeLinejoin="round"
      aria-hidden
    >
      {tiles && <path className={styles.tiles} d={lines.join('')} />}
      <g
        transform={`translate(${margin(width)} ${margin(depth)}) scale(${width / art.width} ${depth / art.height})`}
      >
        {art.shapes.map(({ d, fill = 'none', stroke, width: strokeWidth }, index) => (
          <path key={index} {...{ d, fill, stroke, strokeWidth }} />
        ))}
      </g>
    </svg>
  );
}
