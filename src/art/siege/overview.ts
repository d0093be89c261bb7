import type { Point } from '../../engine/point';
import { Surface, type Battlefield } from '../../engine/siege/map/battlefield';
import { MAP_SIZE, tileAt } from '../../engine/siege/map/tiles';
import type { SiegeView } from '../../engine/siege/model/view';
import { PLAYER_LOOKS } from './looks';
import { sizeOfRect } from './space';

/** Red, green, blue and alpha. Rock is left clear. */
const SURFACE_COLOURS: Record<number, number[] | undefined> = {
  [Surface.Water]: [38, 74, 100, 255],
  [Surface.Wall]: [140, 138, 128, 255],
  [Surface.Ground]: [58, 70, 52, 255],
  [Surface.Road]: [84, 74, 58, 255],
  [Surface.Safe]: [70, 86, 80, 255],
};
const STRUCTURE_COLOURS: Record<string, string | undefined> = {
  gate: '#d9904f',
  statue: '#c3a8ff',
};
const MASONRY = '#8c8a80';
/** More dots than this only paint over each other. */
const MOST_DOTS = 600;

/** The ground within the field's bounds, a pixel to a tile. */
export function overviewGround({ bounds, surface }: Battlefield): ImageData {
  const { width, height } = sizeOfRect(bounds);
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = SURFACE_COLOURS[surface[tileAt(bounds.left + column, bounds.top - row)]!];
      if (colour) image.data.set(colour, 4 * (row * width + column));
    }
  }
  return image;
}

/** What stands, the crown and the players, over that ground. A feed's dots are `ours`. */
export function paintOverview(
  context: CanvasRenderingContext2D,
  { bounds, structures, crown }: Battlefield,
  view: SiegeView | undefined,
  ours: number,
): void {
  const dot = Math.ceil((4 * context.canvas.height) / MAP_SIZE);
  const spot = ({ x, y }: Point, size: number, colour: string): void => {
    context.fillStyle = colour;
    context.fillRect(x - bounds.left - (size >> 1), bounds.top - y - (size >> 1), size, size);
  };
  structures.forEach(({ area, kind }, index) => {
    if (view?.structures[index]?.standing === false) return;
    const { width, height } = sizeOfRect(area);
    context.fillStyle = STRUCTURE_COLOURS[kind] ?? MASONRY;
    context.fillRect(area.left - bounds.left, bounds.top - area.top, width, height);
  });
  spot(crown, dot + 2, '#ffe9a8');
  if (!view) return;
  const { x, y, details } = view.players;
  for (let row = 0; row < x.length; row += Math.ceil(x.length / MOST_DOTS)) {
    spot({ x: x[row]!, y: y[row]! }, dot, PLAYER_LOOKS[details?.alliance[row] ?? ours]!.colour);
  }
}
