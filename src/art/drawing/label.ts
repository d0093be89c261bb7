import type { TextShape } from '../../engine/drawing/drawing';
import type { ArtBox } from '../shapes';
import { wrapText } from '../wrap-text';

export const LABEL_STYLES = {
  text: { font: '700 17px "Inter Variable", sans-serif', line: 21, widest: 260, padding: 3 },
  note: { font: '500 13px "Inter Variable", sans-serif', line: 17, widest: 180, padding: 8 },
};
/** From a note's pin up to its card. */
const STEM = 14;

/** Text in lines, and its box from the shape's point. In CSS pixels, whatever the zoom. */
export interface TextLayout {
  lines: string[];
  box: ArtBox;
}

let labels = new WeakMap<TextShape, TextLayout>();
let ruler: OffscreenCanvasRenderingContext2D | undefined;

export function labelOf(shape: TextShape): TextLayout {
  const known = labels.get(shape);
  if (known) return known;
  const { font, line, widest, padding } = LABEL_STYLES[shape.kind];
  const context = (ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!);
  context.font = font;
  const widthOf = (text: string): number => context.measureText(text).width;
  const lines = shape.text
    .split('\n')
    .flatMap((row) => wrapText(row, (text) => widthOf(text) <= widest));
  const width = Math.ceil(Math.max(...lines.map(widthOf))) + 2 * padding;
  const height = lines.length * line + 2 * padding;
  const top = shape.kind === 'note' ? -height - STEM : -height / 2;
  const label: TextLayout = { lines, box: [-width / 2, top, width, height] };
  labels.set(shape, label);
  return label;
}

/** A font has one file for each alphabet, and a canvas waits for none. Text is measured anew afterwards. */
export async function loadLabelFonts(words: string): Promise<void> {
  await Promise.allSettled(
    Object.values(LABEL_STYLES).map(({ font }) => document.fonts.load(font, words)),
  );
  labels = new WeakMap();
}
