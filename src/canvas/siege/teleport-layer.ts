import { Sprite, Texture, type Container } from 'pixi.js';
import { disc, INK, stroke } from '../../art/shapes';
import { TELEPORT_COLOURS } from '../../art/siege/looks';
import type { TeleportView } from '../../engine/siege/model/view';
import type { Stage } from '../stage';
import { glyphTexture, uprightLayer } from './pictures';

/** Drawing more lines than this would hide the fight. */
const MOST_LINES = 24;
const LINE_PIXELS = 2;
const END_PIXELS = 15;
const CROSS = 'M7 7L25 25M25 7L7 25';

/** A line that ends in a ring for each teleport, or in a cross where a gate stopped it. */
export class TeleportLayer {
  private readonly layer: Container;
  private readonly ends: Record<'allowed' | 'blocked', Texture>;
  private readonly sprites: { shaft: Sprite; end: Sprite }[] = [];
  private lines: TeleportView[] = [];

  constructor(private readonly stage: Stage) {
    this.layer = uprightLayer(stage);
    const glyph = (d: string, colour: string): Texture =>
      glyphTexture([stroke(d, INK, 8), stroke(d, colour, 4.5)]);
    this.ends = {
      allowed: glyph(disc(16, 16, 11), TELEPORT_COLOURS.allowed),
      blocked: glyph(CROSS, TELEPORT_COLOURS.blocked),
    };
    stage.beforeDraw(() => this.draw());
  }

  /** `asked` is the teleport tool's own line. */
  show(lines: TeleportView[], asked?: TeleportView): void {
    const latest = lines.toSorted((a, b) => b.second - a.second).slice(0, MOST_LINES);
    this.lines = asked ? [...latest, asked] : latest;
    this.stage.invalidate();
  }

  private draw(): void {
    const pixel = 1 / this.stage.camera.tileSize;
    this.lines.forEach(({ from, to, blockedBy }, index) => {
      const { shaft, end } = (this.sprites[index] ??= {
        shaft: this.layer.addChild(
          new Sprite({ texture: Texture.WHITE, anchor: { x: 0, y: 0.5 } }),
        ),
        end: this.layer.addChild(new Sprite({ anchor: 0.5 })),
      });
      const verdict = blockedBy === undefined ? 'allowed' : 'blocked';
      const [across, down] = [to.x - from.x, from.y - to.y];
      shaft.position.set(from.x + 0.5, -from.y - 0.5);
      shaft.setSize(Math.hypot(across, down), LINE_PIXELS * pixel);
      shaft.rotation = Math.atan2(down, across);
      shaft.tint = TELEPORT_COLOURS[verdict];
      end.texture = this.ends[verdict];
      end.position.set(to.x + 0.5, -to.y - 0.5);
      end.setSize(END_PIXELS * pixel);
    });
    this.sprites.forEach(({ shaft, end }, index) => {
      shaft.alpha = end.alpha = Number(index < this.lines.length);
    });
  }
}
