import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { loadLabelFonts } from '../../../art/drawing/label';
import { paintDrawing, paintSelection } from '../../../art/drawing/paint';
import type { Stage } from '../../../canvas/stage';
import { wordsOf, type Drawing, type DrawingShape } from '../../../engine/drawing/drawing';
import { handlesOf } from '../../../state/drawing/tools';
import styles from './Drawing.module.css';

interface DrawingLayerProps {
  stage: Stage;
  shapes: Drawing;
  selected?: DrawingShape;
}

/** A canvas of its own over the map, painted only when the shapes or the camera change, and not for a battle's frames. */
export function DrawingLayer({ stage, shapes, selected }: DrawingLayerProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useEffectEvent(() => {
    const { camera } = stage;
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    // Setting the size clears it too.
    context.canvas.width = camera.viewport.screenWidth * devicePixelRatio;
    context.canvas.height = camera.viewport.screenHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    const toPixel = camera.toScreen.bind(camera);
    paintDrawing(context, shapes, toPixel);
    if (selected) paintSelection(context, selected, handlesOf(selected), toPixel);
  });
  useLayoutEffect(() => paint(), [shapes, selected]);
  useEffect(() => {
    let painted = '';
    return stage.beforeDraw(() => {
      const { x, y, scale, screenWidth, screenHeight } = stage.camera.viewport;
      const view = [x, y, scale.x, screenWidth, screenHeight, devicePixelRatio].join();
      if (view !== painted) paint();
      painted = view;
    });
  }, [stage]);
  const words = wordsOf(shapes);
  useEffect(() => void loadLabelFonts(words).then(() => paint()), [words]);
  return <canvas ref={canvas} className={styles.layer} />;
}
