import { Suspense, useState, type ReactNode } from 'react';
import { WILDS } from '../../../art/plan/ground';
import { createCityScene, type CityScene } from '../../../canvas/plan/city-scene';
import { formatTile } from '../../../engine/city/tiles';
import { NO_SHAPES, useDrawingEditor } from '../../../state/drawing/editor';
import { planTool, usePlanEditor } from '../../../state/plan/editor';
import { setPlanDrawing } from '../../../state/plan/plans';
import { tileUnder } from '../../../state/plan/tools';
import { MapEditor } from '../../map/MapEditor';
import { Boundary } from '../../ui/Boundary';
import { deferred } from '../../ui/deferred';
import { usePlanAnalysis } from '../analysis';
import { PlanControls } from './PlanControls';
import { PlanPointerLayer } from './PlanPointerLayer';
import { PlanLabels } from './PlanLabels';
import styles from './Map.module.css';
import { useCityLayers } from './use-city-layers';

const DefenceLayer = deferred(async () => (await import('../defence/DefenceLayer')).DefenceLayer);

export function PlanMap(): ReactNode {
  const analysis = usePlanAnalysis();
  const [scene, setScene] = useState<CityScene>();
  const [isSpaceHeld, setSpaceHeld] = useState(false);
  const toolName = usePlanEditor(({ tool }) => tool.name);
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const showsDefence = usePlanEditor(({ tab }) => tab === 'defence');
  const dragPans = analysis.readOnly || isSpaceHeld;
  useCityLayers(scene, analysis);

  return (
    <>
      <MapEditor
        stage={scene?.stage}
        tool={planTool(analysis, analysis.readOnly)}
        pans={dragPans}
        labels={<PlanLabels />}
        drawing={{
          shapes: analysis.plan.drawing ?? NO_SHAPES,
          onChange: analysis.readOnly ? undefined : setPlanDrawing,
        }}
        placeOf={(tile) => formatTile(tileUnder(tile))}
        label="City map"
        background={WILDS}
        className={styles.map}
        data-tool={dragPans ? 'pan' : toolName}
        onStage={(stage) => {
          setScene(createCityScene(stage));
          return () => setScene(undefined);
        }}
        onKeyDown={({ key }) => key === ' ' && setSpaceHeld(true)}
        onKeyUp={({ key }) => key === ' ' && setSpaceHeld(false)}
        onBlur={() => setSpaceHeld(false)}
      >
        {scene && !isDrawing && <PlanPointerLayer scene={scene} />}
      </MapEditor>
      {scene && showsDefence && (
        <Boundary name="Defence">
          <Suspense>
            <DefenceLayer scene={scene} />
          </Suspense>
        </Boundary>
      )}
      {scene && <PlanControls camera={scene.stage.camera} />}
    </>
  );
}
