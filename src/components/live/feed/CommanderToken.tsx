import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { frontFrame } from '../../../art/siege/framing';
import { middleOfTile } from '../../../engine/point';
import { Side } from '../../../engine/siege/sides';
import { centreOf, grown, nearestTileOf, pointOf } from '../../../engine/siege/map/tiles';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useSignal } from '../../../state/live/use-live-feed';
import { useSiegeEditor } from '../../../state/siege/editor';
import { Pin } from '../../map/StageView';
import styles from '../Live.module.css';

const MARGIN = 8;

/** The game's snapshots do not say which dot is the commander, so the user places a token. It starts in view, towards the respawn. */
export function CommanderToken({ source }: { source: FeedSource }): ReactNode {
  const at = useSiegeEditor(({ picked }) => picked);
  const { field } = source.playback.setup;
  const { side } = useSignal(source.told);
  const spawn = centreOf(side === Side.Defence ? field.defenderSpawn : field.attackerSpawn);
  const { x, y } = at ?? pointOf(nearestTileOf(grown(frontFrame(field), -MARGIN), spawn));
  return (
    <Pin at={middleOfTile({ x, y })} className={styles.token}>
      <Flag aria-hidden /> <span data-testid="own-token">You</span>
    </Pin>
  );
}
