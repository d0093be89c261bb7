import { isTextShape, pointsOf, type Drawing } from '../../engine/drawing/drawing';
import { labelOf } from '../drawing/label';
import type { PinnedBox } from './screen-boxes';

/** The room that a drawing's texts take, and its notes down to their pins. */
export function drawnWords(drawing: Drawing): PinnedBox[] {
  return drawing.filter(isTextShape).map((shape) => {
    const [x, y, width, height] = labelOf(shape).box;
    return { at: pointsOf(shape)[0]!, box: { x, y, width, height: Math.max(height, -y) } };
  });
}
