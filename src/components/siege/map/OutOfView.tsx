import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { frameAround } from '../../../art/siege/framing';
import { centreOf, contains, pointOf, type Point } from '../../../engine/siege/map/tiles';
import { playerTilesOf } from '../../../feed/readings';
import { showOnMap, useCommanded } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import styles from './Map.module.css';
import { useAreaInView } from './use-area-in-view';
import type { SceneProps } from './use-scene';

const MARGIN = 14;

/** In radians, clockwise from north. */
function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.y - from.y);
}

/** Points to the commanded alliance while none of it is in view. */
export function OutOfView({ source, scene }: SceneProps): ReactNode {
  const { alliance } = useCommanded(source);
  const { name } = useStatus(source, 'alliances')[alliance]!;
  const ours = playerTilesOf(useFrame(source), alliance);
  const view = useAreaInView(scene);
  if (ours.length === 0 || ours.some((tile) => contains(view, tile))) return null;

  const middle = pointOf(centreOf(view));
  const turn = bearing(middle, pointOf(centreOf(frameAround(ours))));
  const show = (): void => showOnMap(frameAround([middle, ...ours], MARGIN));
  return (
    <Button small className={styles.outOfView} data-at="pointer" onClick={show}>
      <ArrowUp aria-hidden style={{ rotate: `${turn}rad` }} />
      <span>Show {name}</span>
    </Button>
  );
}
