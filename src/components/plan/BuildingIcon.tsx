import { memo, type ReactNode } from 'react';
import { buildingArt } from '../../art/buildings';
import { crestColour } from '../../art/city';
import type { Art } from '../../art/shapes';
import type { PlacedBuilding } from '../../engine/city/plan';
import { usePlanAnalysis } from './analysis';

export const ArtIcon = memo(function ArtIcon({ art }: { art: Art }): ReactNode {
  const margin = Math.max(art.width, art.height) / 12;
  const box = [-margin, -margin, art.width + 2 * margin, art.height + 2 * margin];
  const style = { flex: 'none', borderRadius: 6, background: '#3c5233' };
  return (
    <svg
      viewBox={box.join(' ')}
      width={34}
      height={34}
      strokeLinejoin="round"
      style={style}
      aria-hidden
    >
      {art.shapes.map(({ d, fill = 'none', stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} strokeWidth={width} />
      ))}
    </svg>
  );
});

export function BuildingIcon({ building }: { building: PlacedBuilding }): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  return <ArtIcon art={buildingArt(rules, building, { crest: crestColour(rules, plan) })} />;
}
