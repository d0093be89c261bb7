const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

/** For the names and labels on a siege's map. */
export const LABEL_FONT = '600 11px "Inter Variable", system-ui, sans-serif';
ruler.font = LABEL_FONT;

/** In CSS pixels. */
export function labelWidth(text: string): number {
  return Math.ceil(ruler.measureText(text).width);
}
