import { useState, type ReactNode } from 'react';
import { BEDROCK } from '../../../art/siege/ground';
import type { Gesture } from '../../../canvas/gestures';
import { SiegeScene } from '../../../canvas/siege/siege-scene';
import type { GameData } from '../../../engine/data/game-data';
import { landmarkNear } from '../../../engine/siege/landmarks';
import { distanceBetween, isOnMap, tileOf, type Point } from '../../../engine/siege/map/tiles';
import { ORDER_KINDS } from '../../../engine/siege/model/command';
import { commandProblem } from '../../../engine/siege/scenario-problems';
import { teleportRange } from '../../../engine/siege/teleport';
import { capitalised } from '../../../engine/words';
import type { SiegeSource } from '../../../feed/source';
import { pickTool, useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { toast } from '../../../state/toasts';
import { StageView } from '../../shell/StageView';
import type { Command } from '../../ui/commands';
import { SiegeControls } from './SiegeControls';
import { SiegePointerLayer } from './SiegePointerLayer';
import { SiegeLabels } from './SiegeLabels';
import styles from './Map.module.css';
import { ScreenReaderList } from './ScreenReaderList';
import { Markers } from './Markers';
import { OutOfView } from './OutOfView';
import { useScene } from './use-scene';

/** A tap this near a gate, a statue, a switch or the crown means that. */
const FINGER_PIXELS = 16;

interface SiegeMapProps {
  source: SiegeSource;
  /** Shown as buttons before the map's own: undo and redo, say. */
  buttons?: Command[];
  /** Added to the map's menu. */
  menu?: Command[];
  /** Takes the click of the `start` tool. */
  onStart?: (tile: Point) => void;
  /** Pins that follow the camera. */
  pins?: ReactNode;
  children?: ReactNode;
}

function isInTeleportRange(data: GameData, tile: Point): boolean {
  const { origin, skill } = useSiegeEditor.getState();
  if (!origin || !isOnMap(tile.x, tile.y)) return false;
  const distance = distanceBetween(tileOf(origin), tileOf(tile));
  return distance > 0 && distance <= teleportRange(data, skill);
}

/** The battlefield of any source, with the tools that the source allows. */
export function SiegeMap({ source, onStart, pins, children, ...extras }: SiegeMapProps): ReactNode {
  const data = useGameData();
  const [scene, setScene] = useState<SiegeScene>();
  const { alliance, group } = useCommanded(source);
  const tool = useSiegeEditor((editor) => editor.tool);
  useScene(data, source, scene);

  const act = (tile: Point): void => {
    if (tool === 'teleport') {
      const { origin } = useSiegeEditor.getState();
      const isPinnedHere = origin?.x === tile.x && origin.y === tile.y;
      useSiegeEditor.setState({
        origin: isPinnedHere || !isOnMap(tile.x, tile.y) ? undefined : tile,
      });
    } else if (tool === 'start') {
      onStart?.(tile);
      pickTool('look');
    } else if (tool !== 'look' && source.order) {
      const command = { action: tool, group, ...tile };
      const problem = commandProblem({ data, field: source.status.value.field }, command);
      if (problem) toast(`${capitalised(problem)}.`);
      else source.order(alliance, command);
    }
  };
  const follow = ({ phase, tile, touch }: Gesture): void => {
    const { cursor } = useSiegeEditor.getState();
    const isOver = phase !== 'leave' && phase !== 'cancel' && isOnMap(tile.x, tile.y);
    if (!isOver) useSiegeEditor.setState({ cursor: undefined });
    else if (cursor?.x !== tile.x || cursor.y !== tile.y) useSiegeEditor.setState({ cursor: tile });
    if (phase !== 'up') return;
    // A finger cannot hover, so a tap within reach tries a line and leaves the start pinned.
    if (touch && tool === 'teleport' && isInTeleportRange(data, tile)) return;
    const isTappedOrder = touch && source.order && ORDER_KINDS.some((kind) => kind === tool);
    const reach = FINGER_PIXELS / scene!.stage.camera.tileSize;
    act(isTappedOrder ? landmarkNear(source.status.value.field, tile, reach) : tile);
    // A finger never leaves, so the tile's card would stay over the map.
    if (isTappedOrder) useSiegeEditor.setState({ cursor: undefined });
  };

  return (
    <>
      <StageView
        label="Battle map. Arrow keys move the cursor, Enter acts, and ? lists every key"
        background={BEDROCK}
        yUp
        className={styles.map}
        data-tool={source.order || tool === 'teleport' ? tool : 'look'}
        onStage={(stage) => {
          const built = new SiegeScene(stage, data);
          setScene(built);
          return () => {
            built.release();
            setScene(undefined);
          };
        }}
        onGesture={follow}
      >
        <div aria-hidden>
          {scene && <SiegeLabels source={source} scene={scene} />}
          <Markers source={source} />
        </div>
        {pins}
        {scene && <SiegePointerLayer source={source} scene={scene} />}
      </StageView>
      <ScreenReaderList source={source} />
      {scene && <SiegeControls source={source} scene={scene} onAct={act} {...extras} />}
      {scene && <OutOfView source={source} scene={scene} />}
      {children}
    </>
  );
}
