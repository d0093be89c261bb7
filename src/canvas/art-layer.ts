import { Container, Sprite, type Texture } from 'pixi.js';
import { paintShapes } from '../art/paint';
import { BLEED, UNIT, type Art, type Piece } from '../art/shapes';
import { paintedTexture } from './painted-texture';
import type { Stage } from './stage';

const LARGEST_PICTURE = 2048;
/** Pictures are painted afresh four times for each doubling of the zoom. */
const STEPS_PER_DOUBLING = 4;

/**
 * Shows pieces of vector art. Each drawing is painted once for the present zoom, which keeps it
 * sharp, and a frame then costs only sprites. The canvases survive a lost WebGL context.
 */
export class ArtLayer {
  /** As a render group, it is not batched again when another layer changes. */
  readonly container = new Container<Sprite>({ isRenderGroup: true });
  private readonly textures = new Map<string, Texture>();
  private pieces: readonly Piece[] = [];
  private pixelsPerTile = 0;
  private isStale = false;
  private readonly stage: Stage;

  /** Adds itself on top of `parent`, whose rows must count downwards. */
  constructor(stage: Stage, parent: Container = stage.world) {
    this.stage = stage;
    parent.addChild(this.container);
    const stop = stage.beforeDraw(() => this.refresh());
    this.container.once('destroyed', () => {
      stop();
      for (const texture of this.textures.values()) texture.destroy(true);
    });
  }

  show(pieces: readonly Piece[]): void {
    if (pieces === this.pieces) return;
    this.pieces = pieces;
    this.isStale = true;
    this.stage.invalidate();
  }

  private refresh(): void {
    const zoom = Math.log2(this.stage.camera.tileSize * devicePixelRatio);
    const pixelsPerTile = 2 ** (Math.ceil(zoom * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);
    const isRezoomed = pixelsPerTile !== this.pixelsPerTile;
    if (!isRezoomed && !this.isStale) return;
    const outgrown = isRezoomed ? [...this.textures.values()] : [];
    if (isRezoomed) this.textures.clear();
    this.pixelsPerTile = pixelsPerTile;
    this.isStale = false;

    const { container, pieces } = this;
    for (const spare of container.children.slice(pieces.length)) spare.destroy();
    pieces.forEach(({ art, x, z, width, depth, alpha = 1 }, index) => {
      const sprite = container.children[index] ?? container.addChild(new Sprite());
      const [bleedX, bleedZ] = [(BLEED * width) / art.width, (BLEED * depth) / art.height];
      sprite.texture = this.textureOf(
        art,
        Math.ceil(Math.max(width / art.width, depth / art.height) * UNIT),
      );
      sprite.position.set(x - bleedX, z - bleedZ);
      sprite.setSize(width + 2 * bleedX, depth + 2 * bleedZ);
      sprite.alpha = alpha;
    });
    for (const texture of outgrown) texture.destroy(true);
  }

  private textureOf(art: Art, stretch: number): Texture {
    const key = `${stretch} ${art.key}`;
    if (!this.textures.has(key))
      this.textures.set(key, picture(art, (this.pixelsPerTile * stretch) / UNIT));
    return this.textures.get(key)!;
  }
}

function picture(art: Art, pixelsPerUnit: number): Texture {
  const [width, height] = [art.width + 2 * BLEED, art.height + 2 * BLEED];
  const pixels = (units: number): number =>
    Math.min(LARGEST_PICTURE, Math.ceil(units * pixelsPerUnit));
  return paintedTexture(pixels(width), pixels(height), (context) => {
    context.scale(pixels(width) / width, pixels(height) / height);
    context.translate(BLEED, BLEED);
    paintShapes(context, art.shapes);
  });
}
