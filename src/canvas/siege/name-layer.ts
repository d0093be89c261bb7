import { Container, Sprite, type Texture } from 'pixi.js';
import { INK } from '../../art/shapes';
import {
  boxAround,
  Crowding,
  onScreen,
  overlap,
  type PinnedBox,
} from '../../art/siege/screen-boxes';
import type { Point } from '../../engine/point';
import { isSame } from '../../engine/same';
import type { Stage } from '../stage';
import { LABEL_FONT, labelWidth } from '../text-width';
import type { DrawnMoment } from './drawn-moment';
import { paintedTexture } from '../painted-texture';

const HEIGHT = 14;
const WIDEST = 96;
const SHARPNESS = 3;
/** In a throng there is no room for any, so only so many are tried. */
const MOST_TRIED = 120;

/** Players' names, beside the tokens that have room for one. They glide with them, which DOM could not. */
export class NameLayer {
  private readonly layer = new Container<Sprite>();
  private readonly textures = new Map<string, Texture>();
  private names: (string | undefined)[] = [];
  private hasNames = false;
  private covered: PinnedBox[] = [];

  constructor(private readonly stage: Stage) {
    stage.overlay.addChild(this.layer);
  }

  /** By player id. */
  show(names: (string | undefined)[]): void {
    this.names = names;
    this.hasNames = names.some(Boolean);
    for (const sprite of this.layer.removeChildren()) sprite.destroy();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
    this.stage.invalidate();
  }

  /** The labels and drawn words that lie over the map, and would hide a name. */
  keepOff(covered: PinnedBox[]): void {
    const isNew = this.hasNames && !isSame(covered, this.covered);
    this.covered = covered;
    if (isNew) this.stage.invalidate();
  }

  draw(moment?: DrawnMoment): void {
    const shown = this.hasNames && moment?.isClose ? this.place(moment) : 0;
    this.layer.children.forEach((sprite, index) => (sprite.visible = index < shown));
  }

  private place({ view, rows, glides, size, pixel }: DrawnMoment): number {
    const ids = rows.map((row) => view.players.details!.id[row]!);
    const named = ids.filter((id) => this.names[id]).slice(0, MOST_TRIED);
    if (named.length === 0) return 0;
    const { camera } = this.stage;
    const token = size / pixel;
    const at = (id: number): Point => camera.toScreen({ x: glides.x[id]!, y: glides.y[id]! });
    const crowding = new Crowding(camera.viewport.screenWidth, camera.viewport.screenHeight);
    for (const id of ids) crowding.take(boxAround(at(id), token / 2));

    const covered = this.covered.map((pinned) => onScreen(camera, pinned));
    let shown = 0;
    for (const id of named) {
      const texture = this.textureOf(this.names[id]!);
      const [{ x, y }, width] = [at(id), texture.width / SHARPNESS];
      const aside = (token + width) / 2 + 1;
      const middle = [
        { x, y: y + (token + HEIGHT) / 2 },
        { x: x + aside, y },
        { x: x - aside, y },
      ].find((spot) => {
        const box = boxAround(spot, width, HEIGHT);
        return (
          crowding.under(boxAround(spot, width - 12, 1)) === 0 &&
          !covered.some((other) => overlap(box, other))
        );
      });
      if (!middle) continue;
      crowding.take(boxAround(middle, width + 4, HEIGHT + 4));
      const sprite =
        this.layer.children[shown++] ??
        this.layer.addChild(new Sprite({ anchor: 0.5, scale: 1 / SHARPNESS }));
      sprite.texture = texture;
      sprite.position = middle;
    }
    return shown;
  }

  private textureOf(name: string): Texture {
    if (!this.textures.has(name)) this.textures.set(name, nameTexture(name));
    return this.textures.get(name)!;
  }
}

function nameTexture(name: string): Texture {
  const width = Math.min(labelWidth(name), WIDEST);
  const paint = (context: CanvasRenderingContext2D): void => {
    context.scale(SHARPNESS, SHARPNESS);
    Object.assign(context, { font: LABEL_FONT, lineJoin: 'round', lineWidth: 3 });
    Object.assign(context, { strokeStyle: INK, fillStyle: '#ffffff' });
    context.strokeText(name, 2, 10.5, width);
    context.fillText(name, 2, 10.5, width);
  };
  return paintedTexture((width + 4) * SHARPNESS, HEIGHT * SHARPNESS, paint, true);
}
