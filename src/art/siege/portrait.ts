import type { GameData } from '../../engine/data/game-data';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Point, Rect } from '../../engine/siege/map/tiles';
import { crestColour } from '../city';
import { paintPieces, paintShapes } from '../paint';
import { VALLEY } from './rocks';
import { groundShapes } from './ground';
import { aimAt, sizeOfRect } from './space';
import { structurePainter, type StructuresView } from './structures';

export interface FieldLook {
  data: GameData;
  field: Battlefield;
  /** The id of the first defenders' crest, which a city's banners wear. */
  crest?: string;
}

export function bannerColour({ data, crest = '' }: FieldLook): string {
  const guild = { name: '', tag: '', kind: '', crest };
  return crestColour(data.city, { guild });
}

/** Fills the canvas with the map and no players, `area` in its middle. Gives each tile's pixel. */
export function paintField(
  context: CanvasRenderingContext2D,
  look: FieldLook,
  area: Rect,
  view?: StructuresView,
): (tile: Point) => Point {
  const { data, field } = look;
  const { width, height } = context.canvas;
  const size = sizeOfRect(area);
  const scale = Math.min(width / size.width, height / size.height);
  const left = area.left - Math.floor((width / scale - size.width) / 2);
  const top = area.top + Math.floor((height / scale - size.height) / 2);
  const right = left + Math.ceil(width / scale);
  const shown = { left, top, right, bottom: top - Math.ceil(height / scale) };

  context.save();
  context.fillStyle = VALLEY;
  context.fillRect(0, 0, width, height);
  aimAt(context, shown, scale);
  paintShapes(context, groundShapes(data.terrains, field, shown, scale));
  paintPieces(context, structurePainter(data.city, field, bannerColour(look))(view));
  context.restore();
  return ({ x, y }) => ({ x: (x + 0.5 - left) * scale, y: (top + 0.5 - y) * scale });
}
