import { Particle, ParticleContainer, type Container } from 'pixi.js';
import { disc, fill, solid, type Shape } from '../../art/shapes';
import { PLAYER_LOOKS } from '../../art/siege/looks';
import { clamp } from '../../engine/numbers';
import type { SiegeView } from '../../engine/siege/model/view';
import type { Stage } from '../stage';
import { Glides } from './glides';
import { glyphTexture, uprightLayer } from './pictures';

const SIZE_IN_TILES = 0.62;
const SMALLEST_PIXELS = 5;
/** Up to this many pixels, a player is drawn larger than life to stay readable. */
const READABLE_PIXELS = 8;
const HALO_SCALE = 1.2;
const FAINTEST = 0.5;
/** A dot from the game's feed is at its faintest when it is this old. */
const STALE_SECONDS = 6;
const LONGEST_FRAME_MS = 100;

/** The alliance that a feed's dots belong to, and the group to highlight. */
export interface Focus {
  alliance: number;
  group?: number;
}

/** Particles of one drawing, filled afresh for each frame from a pool. */
class Flock {
  private readonly container: ParticleContainer<Particle>;
  private readonly pool: Particle[] = [];
  private count = 0;
  private scale = 0;

  constructor(parent: Container, shape: Shape) {
    const texture = glyphTexture([shape]);
    const dynamicProperties = { position: true, color: true };
    this.container = parent.addChild(
      new ParticleContainer<Particle>({ texture, dynamicProperties }),
    );
  }

  add(x: number, y: number, alpha: number): void {
    const { container, pool, scale } = this;
    const particle = (pool[this.count++] ??= new Particle({
      texture: container.texture,
      anchorX: 0.5,
      anchorY: 0.5,
      scaleX: scale,
      scaleY: scale,
    }));
    particle.x = x;
    particle.y = -y;
    // White, with the alpha in the top byte. Pixi's own setters cost more than all the rest.
    particle.color = (((alpha * 255) << 24) | 0xff_ffff) >>> 0;
  }

  /** Shows what was added since the last time. */
  flush(sizeInTiles: number): void {
    const { container, pool, count } = this;
    const scale = sizeInTiles / container.texture.width;
    if (scale !== this.scale) for (const it of pool) it.scaleX = it.scaleY = scale;
    if (scale !== this.scale || count !== container.particleChildren.length) {
      container.particleChildren = pool.slice(0, count);
      container.update();
    }
    this.scale = scale;
    this.count = 0;
  }
}

export class PlayerLayer {
  private readonly glides = new Glides();
  private readonly halos: Flock;
  private readonly flocks: Flock[];
  private view?: SiegeView;
  private focus: Focus = { alliance: 0 };
  private drawnMs = 0;

  constructor(private readonly stage: Stage) {
    const layer = uprightLayer(stage);
    this.halos = new Flock(layer, fill(disc(16, 16, 15), '#ffffff'));
    this.flocks = PLAYER_LOOKS.map(({ d, colour }) => new Flock(layer, solid(d, colour, 2.6)));
    stage.beforeDraw(() => this.draw());
  }

  show(view: SiegeView | undefined, speed: number): void {
    this.view = view;
    if (view) this.glides.aim(view.players, speed);
    this.stage.invalidate();
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    this.stage.invalidate();
  }

  private draw(): void {
    const nowMs = performance.now();
    const isMoving = this.glides.advance(Math.min(nowMs - this.drawnMs, LONGEST_FRAME_MS));
    this.drawnMs = nowMs;
    // The stage counts a frame as due until it is drawn, so the next is asked for after this one.
    if (isMoving) queueMicrotask(this.stage.invalidate);
    if (this.view) this.fill(this.view);

    const { tileSize } = this.stage.camera;
    const readable = clamp(tileSize * 0.9, SMALLEST_PIXELS, READABLE_PIXELS);
    const size = Math.max(SIZE_IN_TILES, readable / tileSize);
    this.halos.flush(size * HALO_SCALE);
    for (const flock of this.flocks) flock.flush(size);
  }

  private fill({ second, players: { asOf, x, y, details } }: SiegeView): void {
    const { glides, flocks, focus } = this;
    if (!details) {
      const alpha = 1 - (1 - FAINTEST) * Math.min((second - asOf) / STALE_SECONDS, 1);
      x.forEach((column, row) => flocks[focus.alliance]!.add(column + 0.5, y[row]! + 0.5, alpha));
      return;
    }
    for (let row = 0; row < details.id.length; row++) {
      const id = details.id[row]!;
      const alliance = details.alliance[row]!;
      const alpha = FAINTEST + ((1 - FAINTEST) * details.healthPercent[row]!) / 100;
      flocks[alliance]!.add(glides.x[id]!, glides.y[id]!, alpha);
      if (alliance !== focus.alliance || details.group[row] !== focus.group) continue;
      this.halos.add(glides.x[id]!, glides.y[id]!, alpha);
    }
  }
}
