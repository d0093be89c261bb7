import { Color, Particle, ParticleContainer, type Container, type Texture } from 'pixi.js';
import type { Point } from '../../engine/point';
import type { SpriteSheet } from './sprite-sheet';

/** A colour as a particle holds it. Pixi's own setters cost more than all the rest of a frame. */
export type Tint = number;

export const UNTINTED: Tint = 0xff_ffff;

export function tintOf(colour: string): Tint {
  return new Color(colour).toBgrNumber();
}

/** Pictures from the sheet, stamped afresh for each frame, later ones on top. All is in tiles. */
export class Stamps {
  private readonly container: ParticleContainer<Particle>;
  private readonly pool: Particle[] = [];
  private count = 0;

  /** The parent's rows count downwards. */
  constructor(
    parent: Container,
    readonly sheet: SpriteSheet,
  ) {
    const dynamicProperties = {
      position: true,
      color: true,
      vertex: true,
      rotation: true,
      uvs: true,
    };
    this.container = parent.addChild(
      new ParticleContainer<Particle>({ texture: sheet.plain, dynamicProperties }),
    );
  }

  add(texture: Texture, x: number, y: number, size: number, tint = UNTINTED, alpha = 1): Particle {
    const particle = (this.pool[this.count++] ??= new Particle({
      texture,
      anchorX: 0.5,
      anchorY: 0.5,
    }));
    particle.texture = texture;
    particle.x = x;
    particle.y = -y;
    particle.scaleX = particle.scaleY = size / texture.frame.width;
    particle.rotation = 0;
    particle.color = (((alpha * 255) << 24) | tint) >>> 0;
    return particle;
  }

  /** A picture that points from `from` to `to`, at a share of the way. */
  along(texture: Texture, [from, to]: Span, share: number, size: number, tint: Tint): void {
    const [across, up] = [to.x - from.x, to.y - from.y];
    this.add(texture, from.x + across * share, from.y + up * share, size, tint).rotation =
      Math.atan2(-up, across);
  }

  line([from, to]: Span, width: number, tint: Tint, alpha: number): void {
    const { plain } = this.sheet;
    const [across, up] = [to.x - from.x, to.y - from.y];
    const particle = this.add(plain, from.x + across / 2, from.y + up / 2, width, tint, alpha);
    particle.scaleX = Math.hypot(across, up) / plain.frame.width;
    particle.rotation = Math.atan2(-up, across);
  }

  /** Shows what was added since the last time. */
  flush(): void {
    const { container, pool, count } = this;
    if (count !== container.particleChildren.length) {
      container.particleChildren = pool.slice(0, count);
      container.update();
    }
    this.count = 0;
  }
}

export type Span = readonly [from: Point, to: Point];
