import { Sprite, Texture } from 'pixi.js';
import { paintShapes } from '../../art/paint';
import { groundShapes } from '../../art/siege/ground';
import { aimAt, sizeOf } from '../../art/siege/space';
import type { Terrain } from '../../engine/data/siege-schema';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { contains, grown, MAP_SIZE, type Rect } from '../../engine/siege/map/tiles';
import type { Stage } from '../stage';
import { paintedTexture, uprightLayer } from './pictures';

const WHOLE_MAP: Rect = { left: 0, bottom: 0, right: MAP_SIZE - 1, top: MAP_SIZE - 1 };
const OVERVIEW_PIXELS_PER_TILE = 4;
const LARGEST_PICTURE = 4096;
const REST_MS = 120;
const OVERVIEW_AFTER_MS = 500;

interface Picture {
  sprite: Sprite;
  area?: Rect;
  pixelsPerTile?: number;
}

/**
 * The ground as two pictures, so that a frame costs one sprite however rich it is. What is in view
 * is painted for the exact zoom once the camera rests; a coarse whole map fills in while it moves.
 */
export class GroundLayer {
  private readonly overview: Picture = { sprite: new Sprite() };
  private readonly closeUp: Picture = { sprite: new Sprite() };
  private field?: Battlefield;
  private rest?: ReturnType<typeof setTimeout>;
  private preparation?: ReturnType<typeof setTimeout>;
  private restingOn = '';

  constructor(
    private readonly stage: Stage,
    private readonly terrains: Terrain[],
  ) {
    uprightLayer(stage).addChild(this.overview.sprite, this.closeUp.sprite);
    stage.beforeDraw(() => this.follow());
  }

  show(field: Battlefield): void {
    this.clear();
    this.field = field;
    // Soon, so that the first drag does not have to wait for it.
    this.preparation = setTimeout(() => this.prepareOverview(), OVERVIEW_AFTER_MS);
    this.stage.invalidate();
  }

  clear(): void {
    clearTimeout(this.rest);
    clearTimeout(this.preparation);
    this.field = undefined;
    for (const picture of [this.overview, this.closeUp]) {
      if (picture.area) picture.sprite.texture.destroy(true);
      picture.sprite.texture = Texture.EMPTY;
      picture.area = undefined;
    }
  }

  private follow(): void {
    const { field, overview, closeUp } = this;
    if (!field) return;
    const area = this.areaInView();
    const { width, height } = sizeOf(area);
    const sharpest = this.stage.camera.tileSize * devicePixelRatio;
    const pixelsPerTile = Math.min(sharpest, LARGEST_PICTURE / Math.max(width, height));
    if (!closeUp.area) this.paint(closeUp, area, pixelsPerTile);

    const isCovered = covers(closeUp.area!, area);
    if (!isCovered) this.prepareOverview();
    overview.sprite.visible = !isCovered;
    const viewpoint = JSON.stringify([area, pixelsPerTile]);
    if (viewpoint === this.restingOn) return;
    this.restingOn = viewpoint;
    clearTimeout(this.rest);
    if (isCovered && pixelsPerTile === closeUp.pixelsPerTile) return;
    this.rest = setTimeout(() => {
      this.paint(closeUp, area, pixelsPerTile);
      this.stage.invalidate();
    }, REST_MS);
  }

  private prepareOverview(): void {
    if (!this.overview.area) this.paint(this.overview, WHOLE_MAP, OVERVIEW_PIXELS_PER_TILE);
  }

  private areaInView(): Rect {
    const { camera } = this.stage;
    const { screenWidth, screenHeight } = camera.viewport;
    const low = camera.toMap({ x: 0, y: screenHeight });
    const high = camera.toMap({ x: screenWidth, y: 0 });
    const [left, bottom, right, top] = [low.x, low.y, high.x, high.y].map(Math.floor);
    return grown({ left: left!, bottom: bottom!, right: right!, top: top! }, 0);
  }

  private paint(picture: Picture, area: Rect, pixelsPerTile: number): void {
    const { sprite } = picture;
    const { width, height } = sizeOf(area);
    if (picture.area) sprite.texture.destroy(true);
    sprite.texture = paintedTexture(
      Math.ceil(width * pixelsPerTile),
      Math.ceil(height * pixelsPerTile),
      (context) => {
        aimAt(context, area, pixelsPerTile);
        paintShapes(context, groundShapes(this.terrains, this.field!, area, pixelsPerTile));
      },
    );
    sprite.position.set(area.left, -area.top - 1);
    sprite.scale.set(1 / pixelsPerTile);
    sprite.roundPixels = true;
    Object.assign(picture, { area, pixelsPerTile });
  }
}

function covers(outer: Rect, { left, bottom, right, top }: Rect): boolean {
  return contains(outer, { x: left, y: bottom }) && contains(outer, { x: right, y: top });
}
