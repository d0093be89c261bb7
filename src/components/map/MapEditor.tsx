import { useEffect, type ComponentProps, type ReactNode } from 'react';
import type { Gesture } from '../../canvas/gestures';
import type { Stage } from '../../canvas/stage';
import { cursorAt, follow, usePointer, type MapTool } from '../../state/map/pointer';
import { StageView } from './StageView';
import { useMapKeys } from './use-map-keys';

interface MapEditorProps extends Omit<ComponentProps<typeof StageView>, 'onGesture'> {
  /** Once `onStage` has been called. */
  stage?: Stage;
  tool: MapTool;
}

/** A map that is worked with a tool, by mouse, touch or keys. */
export function MapEditor({ stage, tool, label, ...rest }: MapEditorProps): ReactNode {
  useMapKeys(stage?.camera, tool);
  useEffect(() => () => usePointer.setState({}, true), []);
  const onGesture = ({ phase, at, ...held }: Gesture): void => {
    if (!stage) return;
    const cursor = { ...cursorAt(at, stage.camera.tileSize), ...held };
    follow(tool, phase, cursor);
    if (phase === 'down') stage.setDragPans(tool.press(cursor) === 'pan');
  };
  const name = `${label}. Arrow keys move the cursor, Enter acts, and ? lists every key`;
  return <StageView label={name} onGesture={onGesture} {...rest} />;
}
