import type { ReactNode } from 'react';
import { HEADINGS } from '../../../art/plan/ground';
import { rankOf, sitesOf } from '../../../engine/city/buildings';
import { entranceInWords, findPlot, radiusAt } from '../../../engine/city/land';
import { usePlanEditor } from '../../../state/plan/editor';
import { Pin } from '../../map/StageView';
import { usePlanAnalysis } from '../analysis';
import styles from './Map.module.css';

const MOST_NAMES = 30;

/** The next rank's ring, the entrance, and the names of the landmarks. */
export function PlanLabels(): ReactNode {
  const { rules, plan } = usePlanAnalysis();
  const isScrubbing = usePlanEditor(({ stepsShown }) => stepsShown !== undefined);
  if (isScrubbing) return null;
  const plot = findPlot(rules, plan.plot);
  const beyond = radiusAt(rules, plan.cityRank) + 1.2;
  const landmarks = sitesOf(rules, plan.buildings)
    .filter(({ type, rect }) => type?.countGroup === null && Math.min(rect.width, rect.depth) >= 3)
    .slice(0, MOST_NAMES);
  return (
    <div aria-hidden>
      {plan.cityRank < rules.cityRanks.length && (
        <Pin
          at={{ x: 0.5, y: 1.55 - radiusAt(rules, plan.cityRank + 1) }}
          className={styles.bearing}
        >
          Land at rank {plan.cityRank + 1}
        </Pin>
      )}
      {plot && (
        <Pin
          at={{
            x: 0.5 + HEADINGS[plot.gateSide].x * beyond,
            y: 0.5 + HEADINGS[plot.gateSide].z * beyond + 1,
          }}
          className={styles.entrance}
        >
          {entranceInWords(plot)}
        </Pin>
      )}
      {landmarks.map(({ index, type, building, rect }) => (
        <Pin
          key={index}
          at={{ x: rect.x + rect.width / 2, y: rect.z + rect.depth }}
          className={styles.name}
        >
          {type!.name} {type!.ranks.length > 1 && rankOf(building)}
        </Pin>
      ))}
    </div>
  );
}
