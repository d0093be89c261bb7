import { useEffect, useState, type ReactNode } from 'react';
import { WILDS } from '../../../art/plan/ground';
import type { Gesture } from '../../../canvas/gestures';
import { createCityScene, type CityScene } from '../../../canvas/plan/city-scene';
import { pointAt, pressAt, release, useEditor } from '../../../state/plan/editor';
import { StageView } from '../../shell/StageView';
import { useSurvey, type Survey } from '../survey';
import { Controls } from './Controls';
import { Hand } from './Hand';
import { Labels } from './Labels';
import styles from './Map.module.css';
import { useCityLayers } from './use-city-layers';

function follow(survey: Survey, { phase, tile: { x, y: z }, shift, touch }: Gesture): void {
  if (phase === 'down') pressAt(survey, { x, z }, shift);
  else if (phase === 'cancel') useEditor.setState({ drag: undefined });
  else if (phase !== 'leave') pointAt(survey, { x, z });
  if (phase === 'up') release(survey);
  const isGone = phase === 'leave' || (touch && (phase === 'up' || phase === 'cancel'));
  if (isGone && !useEditor.getState().drag) useEditor.setState({ cursor: undefined });
}

export function PlanMap(): ReactNode {
  const survey = useSurvey();
  const [scene, setScene] = useState<CityScene>();
  const [isSpaceHeld, setSpaceHeld] = useState(false);
  const toolName = useEditor(({ tool }) => tool.name);
  const dragPans = survey.readOnly || isSpaceHeld;
  useCityLayers(scene, survey);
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
        onGesture={(gesture) => follow(survey, gesture)}
        onKeyDown={({ key }) => key === ' ' && setSpaceHeld(true)}
        onKeyUp={({ key }) => key === ' ' && setSpaceHeld(false)}
        onBlur={() => setSpaceHeld(false)}
      >
        <Labels />
        {scene && <Hand scene={scene} />}
      </StageView>
      {scene && <Controls camera={scene.stage.camera} />}
    </>
  );
}
