import { releaseProxy, wrap } from 'comlink';
import { ImageSource, Sprite, Texture } from 'pixi.js';
import { sizeOfRect } from '../../art/siege/space';
import type { Terrain } from '../../engine/data/siege-schema';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { contains, grown, MAP_SIZE, type Rect } from '../../engine/siege/map/tiles';
import type { Stage } from '../stage';
import { paintGround, type Viewpoint } from './ground-picture';
import { uprightLayer } from './pictures';

const OVERVIEW: Viewpoint = {
  area: { left: 0, bottom: 0, right: MAP_SIZE - 1, top: MAP_SIZE - 1 },
  pixelsPerTile: 4,
};
const LARGEST_PICTURE = 4096;
const REST_MS = 120;

/** A bitmap of some part of the ground, in its place. */
class Picture {
  readonly sprite = new Sprite({ roundPixels: true });
  viewpoint?: Viewpoint;
  private bitmap?: ImageBitmap;

  show(bitmap: ImageBitmap, viewpoint: Viewpoint): void {
    this.clear();
    this.bitmap = bitmap;
    this.viewpoint = viewpoint;
    this.sprite.texture = new Texture({ source: new ImageSource({ resource: bitmap }) });
    this.sprite.position.set(viewpoint.area.left, -viewpoint.area.top - 1);
    this.sprite.scale.set(1 / viewpoint.pixelsPerTile);
  }

  clear(): void {
    if (!this.bitmap) return;
    this.sprite.texture.destroy(true);
    this.sprite.texture = Texture.EMPTY;
    this.bitmap.close();
    this.bitmap = this.viewpoint = undefined;
  }

  covers({ left, bottom, right, top }: Rect): boolean {
    const area = this.viewpoint?.area;
    return !!area && contains(area, { x: left, y: bottom }) && contains(area, { x: right, y: top });
  }
}

/**
 * The ground as two pictures, so that a frame costs one sprite however rich it is. What is in view
 * is painted for the exact zoom once the camera rests; a coarse whole map fills in while it moves.
 * A picture takes several frames to paint, so a worker paints all but the first.
 */
export class GroundLayer {
  private readonly overview = new Picture();
  private readonly closeUp = new Picture();
  private readonly worker = new Worker(new URL('./ground.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly paint = wrap<typeof paintGround>(this.worker);
  private field?: Battlefield;
  private rest?: ReturnType<typeof setTimeout>;
  private restingOn = '';
  private isPainting = false;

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
    void this.repaint(this.overview, OVERVIEW);
    this.stage.invalidate();
  }

  release(): void {
    this.clear();
    // Or comlink would hold on to an unfinished picture, and through it to the whole stage.
    this.paint[releaseProxy]();
    this.worker.terminate();
  }

  private clear(): void {
    clearTimeout(this.rest);
    this.field = undefined;
    this.overview.clear();
    this.closeUp.clear();
  }

  private follow(): void {
    const { field, overview, closeUp } = this;
    if (!field) return;
    const area = areaInView(this.stage);
    const { width, height } = sizeOfRect(area);
    const sharpest = this.stage.camera.tileSize * devicePixelRatio;
    const pixelsPerTile = Math.min(sharpest, LARGEST_PICTURE / Math.max(width, height));
    const wanted = { area, pixelsPerTile };
    if (!closeUp.viewpoint) closeUp.show(paintGround(this.terrains, field, wanted), wanted);

    const isCovered = closeUp.covers(area);
    overview.sprite.visible = !isCovered;
    const key = JSON.stringify(wanted);
    if (key === this.restingOn) return;
    this.restingOn = key;
    clearTimeout(this.rest);
    if (isCovered && pixelsPerTile === closeUp.viewpoint!.pixelsPerTile) return;
    // One at a time, or a slow machine would work through views that are long gone.
    if (!this.isPainting) this.rest = setTimeout(() => void this.repaint(closeUp, wanted), REST_MS);
  }

  private async repaint(picture: Picture, viewpoint: Viewpoint): Promise<void> {
    const { field } = this;
    this.isPainting = true;
    const bitmap = await this.paint(this.terrains, field!, viewpoint);
    this.isPainting = false;
    if (field === this.field) picture.show(bitmap, viewpoint);
    else bitmap.close();
    // The camera may have moved meanwhile.
    this.restingOn = '';
    this.stage.invalidate();
  }
}

export function areaInView({ camera }: Stage): Rect {
  const { screenWidth, screenHeight } = camera.viewport;
  const low = camera.toMap({ x: 0, y: screenHeight });
  const high = camera.toMap({ x: screenWidth, y: 0 });
  const [left, bottom, right, top] = [low.x, low.y, high.x, high.y].map(Math.floor);
  return grown({ left: left!, bottom: bottom!, right: right!, top: top! }, 0);
}
