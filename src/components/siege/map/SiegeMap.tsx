import { useRef, useState, type ReactNode } from 'react';
import type { PinHead } from '../../../art/siege/pins';
import type { MarkerView } from '../../../engine/siege/model/view';
import { VALLEY } from '../../../art/siege/rocks';
import { SiegeScene } from '../../../canvas/siege/siege-scene';
import { formatPoint } from '../../../engine/siege/map/coordinates';
import type { SiegeSource } from '../../../feed/source';
import { NO_SHAPES, useDrawingEditor, type DrawingSlot } from '../../../state/drawing/editor';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useStatus } from '../../../state/siege/use-source';
import { MapEditor } from '../../map/MapEditor';
import type { UiCommand } from '../../ui/commands';
import { SiegeControls } from './SiegeControls';
import { SiegePointerLayer } from './SiegePointerLayer';
import { Callouts } from './Callouts';
import styles from './Map.module.css';
import { ScreenReaderList } from './ScreenReaderList';
import { OutOfView } from './OutOfView';
import { Overview } from './Overview';
import { TurningPointCaption } from './TurningPointCaption';
import { useFollow } from './use-follow';
import { Routes } from './Routes';
import { useScene } from './use-scene';
import { useSiegeTool } from './use-siege-tool';

interface SiegeMapProps {
  source: SiegeSource;
  /** Shown as buttons before the map's own: undo and redo, say. */
  buttons?: UiCommand[];
  /** Added to the map's menu. */
  menu?: UiCommand[];
  /** Without it, the commanded alliance's drawing is shown as the source has it. */
  drawing?: DrawingSlot;
  /** No bar floats over the map. Their keys still work. */
  hidesTools?: boolean;
  /** Pins that follow the camera. */
  pins?: ReactNode;
  children?: ReactNode;
}

/** The battlefield of any source, with the tools that the source allows. */
export function SiegeMap({ source, drawing, pins, children, ...extras }: SiegeMapProps): ReactNode {
  const data = useGameData();
  const [scene, setScene] = useState<SiegeScene>();
  const field = useStatus(source, 'field');
  const ours = useStatus(source, 'alliances')[useCommanded(source).alliance];
  const slot = drawing ?? { shapes: ours?.drawing ?? NO_SHAPES };
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const headsRef = useRef<PinHead<MarkerView>[]>([]);
  const mapTool = useSiegeTool(source, headsRef);
  const showsOverview = useSiegeEditor((editor) => editor.showsOverview);
  const tool = useSiegeEditor((editor) => editor.tool);
  useScene(data, source, scene);
  useFollow(source, scene);

  return (
    <>
      <MapEditor
        stage={scene?.stage}
        tool={mapTool}
        labels={
          scene && (
            <>
              <Callouts
                source={source}
                scene={scene}
                headsRef={headsRef}
                drawing={[...(slot.beneath ?? []), ...slot.shapes]}
              />
              {pins}
            </>
          )
        }
        drawing={slot}
        placeOf={(tile) => formatPoint(field, tile)}
        label="Battle map"
        background={VALLEY}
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
      >
        {scene && showsOverview && <Overview source={source} scene={scene} />}
        <TurningPointCaption source={source} />
        {scene && !isDrawing && <SiegePointerLayer source={source} scene={scene} />}
      </MapEditor>
      <ScreenReaderList source={source} />
      {scene && (
        <SiegeControls
          source={source}
          scene={scene}
          canDraw={Boolean(drawing?.onChange)}
          {...extras}
        />
      )}
      {scene && source.route && <Routes source={source} scene={scene} />}
      {scene && <OutOfView source={source} scene={scene} />}
      {children}
    </>
  );
}
