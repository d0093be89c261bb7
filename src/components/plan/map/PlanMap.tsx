import { useEffect, useState, type ReactNode } from 'react';
import { WILDS } from '../../../art/plan/ground';
import type { Gesture } from '../../../canvas/gestures';
import { createCityScene, type CityScene } from '../../../canvas/plan/city-scene';
import { pointAt, pressAt, release, usePlanEditor } from '../../../state/plan/editor';
import { StageView } from '../../shell/StageView';
import { usePlanAnalysis, type PlanAnalysis } from '../analysis';
import { PlanControls } from './PlanControls';
import { PlanPointerLayer } from './PlanPointerLayer';
import { PlanLabels } from './PlanLabels';
import styles from './Map.module.css';
import { useCityLayers } from './use-city-layers';

function follow(analysis: PlanAnalysis, { phase, tile: { x, y: z }, shift, touch }: Gesture): void {
  if (phase === 'down') pressAt(analysis, { x, z }, shift);
  else if (phase === 'cancel') usePlanEditor.setState({ drag: undefined });
  else if (phase !== 'leave') pointAt(analysis, { x, z });
  if (phase === 'up') release(analysis);
  const isGone = phase === 'leave' || (touch && (phase === 'up' || phase === 'cancel'));
  if (isGone && !usePlanEditor.getState().drag) usePlanEditor.setState({ cursor: undefined });
}

export function PlanMap(): ReactNode {
  const analysis = usePlanAnalysis();
  const [scene, setScene] = useState<CityScene>();
  const [isSpaceHeld, setSpaceHeld] = useState(false);
  const toolName = usePlanEditor(({ tool }) => tool.name);
  const dragPans = analysis.readOnly || isSpaceHeld;
  useCityLayers(scene, analysis);
  useEffect(() => scene?.stage.setDragPans(dragPans), [scene, dragPans]);

  return (
    <>
      <StageView
        label="City map. Arrow keys move the cursor, Enter acts, and ? lists every key"
        background={WILDS}
        className={styles.map}
        data-tool={dragPans ? 'pan' : toolName}
        onStage={(stage) => {
          setScene(createCityScene(stage));
          return () => setScene(undefined);
        }}
        onGesture={(gesture) => follow(analysis, gesture)}
        onKeyDown={({ key }) => key === ' ' && setSpaceHeld(true)}
        onKeyUp={({ key }) => key === ' ' && setSpaceHeld(false)}
        onBlur={() => setSpaceHeld(false)}
      >
        <PlanLabels />
        {scene && <PlanPointerLayer scene={scene} />}
      </StageView>
      {scene && <PlanControls camera={scene.stage.camera} />}
    </>
  );
}
