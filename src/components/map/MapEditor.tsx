import { Pencil } from 'lucide-react';
import { Suspense, useCallback, useEffect, type ComponentProps, type ReactNode } from 'react';
import { shapeAt } from '../../art/drawing/hit';
import type { Gesture } from '../../canvas/gestures';
import type { Stage } from '../../canvas/stage';
import type { Point } from '../../engine/point';
import {
  closeDrawingTools,
  drawingTool,
  openDrawingTools,
  useDrawingEditor,
  type DrawingSlot,
} from '../../state/drawing/editor';
import { cursorAt, follow, usePointer, type Cursor, type MapTool } from '../../state/map/pointer';
import type { UiCommand } from '../ui/commands';
import { deferred } from '../ui/deferred';
import { DrawingToolbar } from './drawing/DrawingToolbar';
import { StageView } from './StageView';
import { focusMap, useMapKeys } from './use-map-keys';

const MapDrawing = deferred(async () => (await import('./drawing/MapDrawing')).MapDrawing);

interface MapEditorProps extends Omit<ComponentProps<typeof StageView>, 'onGesture'> {
  /** Once `onStage` has been called. */
  stage?: Stage;
  /** The map's own. A drawing tool stands in for it while the drawing tools are open. */
  tool: MapTool;
  /** Dragging moves the camera, whatever the tool. */
  pans?: boolean;
  drawing: DrawingSlot;
  /** Pins that lie under the drawing. Children lie over it. */
  labels?: ReactNode;
  /** Names a tile, for screen readers. */
  placeOf: (tile: Point) => string;
}

/** For a map's own toolbar, which gives way to the drawing tools. */
export const DRAW_COMMAND: UiCommand = {
  label: 'Draw',
  icon: Pencil,
  keys: ['s'],
  run() {
    openDrawingTools();
    focusMap();
  },
};

/** A map that is worked with a tool, and drawn on, by mouse, touch or keys. */
export function MapEditor(props: MapEditorProps): ReactNode {
  const { stage, tool: own, pans, drawing, placeOf, labels, label, children, ...rest } = props;
  const { shapes, beneath = [] } = drawing;
  const canDraw = drawing.onChange !== undefined;
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const ySign = rest.yUp ? -1 : 1;
  const hit = useCallback(
    (cursor: Cursor, inside: boolean) => shapeAt(shapes, cursor, ySign, inside),
    [shapes, ySign],
  );
  const tool = isDrawing ? drawingTool(drawing, hit) : own;
  useMapKeys(stage?.camera, tool);
  useEffect(() => () => usePointer.setState({}, true), []);
  useEffect(() => (canDraw ? closeDrawingTools : undefined), [canDraw]);

  const onGesture = ({ phase, at, ...held }: Gesture): void => {
    if (!stage) return;
    const cursor = { ...cursorAt(at, stage.camera.tileSize), ...held };
    follow(tool, phase, cursor);
    if (phase === 'down') stage.setDragPans(tool.press(cursor) === 'pan' || Boolean(pans));
  };
  const name = `${label}. Arrow keys move the cursor, Enter acts, and ? lists every key`;
  return (
    <>
      <StageView label={name} onGesture={onGesture} data-drawing={isDrawing || undefined} {...rest}>
        {labels}
        <Suspense>
          {stage && (isDrawing || shapes.length + beneath.length > 0) && (
            <MapDrawing stage={stage} slot={drawing} shapeAt={hit} placeOf={placeOf} />
          )}
        </Suspense>
        {children}
      </StageView>
      {isDrawing && <DrawingToolbar slot={drawing} />}
    </>
  );
}
