import { distance, type Point } from '../../engine/point';
import { LESS_MOTION } from '../less-motion';
import type { Stage } from '../stage';

/** The camera rests while its target is this near the middle, as a share of the view's shorter side. */
const SLACK = 0.2;
const GLIDE_MS = 600;

/** Keeps a moving point in view, until the user pans. Zooming does not stop it. */
export class Follower {
  private glide?: { from: Point; to: Point; beganMs: number };
  private left?: { centre: Point; tileSize: number };
  private onPanned?: () => void;

  constructor(private readonly stage: Stage) {
    stage.beforeDraw(() => this.move());
  }

  /** Gives a function that stops following. */
  begin(onPanned: () => void): () => void {
    this.onPanned = onPanned;
    this.stage.invalidate();
    return () => (this.onPanned = this.glide = this.left = undefined);
  }

  aim(to: Point): void {
    const { camera } = this.stage;
    const { screenWidth, screenHeight } = camera.viewport;
    const side = Math.min(screenWidth, screenHeight) / camera.tileSize;
    if (distance(this.glide?.to ?? camera.centre(), to) <= SLACK * side) return;
    // A glide over more than a screen would be a blur, so that is a cut.
    const isCut = LESS_MOTION.matches || distance(camera.centre(), to) > side;
    this.glide = { from: isCut ? to : camera.centre(), to, beganMs: performance.now() };
    this.stage.invalidate();
  }

  private move(): void {
    const { glide, left, stage } = this;
    const { camera } = stage;
    if (!this.onPanned) return;
    if (left?.tileSize === camera.tileSize && distance(left.centre, camera.centre()) > 0.01)
      return this.onPanned();
    if (glide) {
      const time = Math.min((performance.now() - glide.beganMs) / GLIDE_MS, 1);
      const share = time * time * (3 - 2 * time);
      const { from, to } = glide;
      camera.lookAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (time === 1) this.glide = undefined;
      else queueMicrotask(stage.invalidate);
    }
    this.left = { centre: camera.centre(), tileSize: camera.tileSize };
  }
}
