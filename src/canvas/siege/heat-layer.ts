import { Sprite, Texture } from 'pixi.js';
import { HEAT_CELL, HEAT_SIZE } from '../../engine/siege/model/report';
import type { Stage } from '../stage';
import { paintedTexture } from '../painted-texture';

/** Deaths by place: a faint red for a few, through orange to white at the worst spot. */
export class HeatLayer {
  private readonly sprite = new Sprite({ scale: HEAT_CELL });

  constructor(private readonly stage: Stage) {
    stage.world.addChild(this.sprite);
  }

  show(deathsByCell?: Uint16Array): void {
    const { sprite } = this;
    if (sprite.texture !== Texture.EMPTY) sprite.texture.destroy(true);
    sprite.texture = deathsByCell
      ? paintedTexture(HEAT_SIZE, HEAT_SIZE, (context) =>
          context.putImageData(heatOf(deathsByCell), 0, 0),
        )
      : Texture.EMPTY;
    this.stage.invalidate();
  }
}

function heatOf(deathsByCell: Uint16Array): ImageData {
  const image = new ImageData(HEAT_SIZE, HEAT_SIZE);
  const worst = Math.max(...deathsByCell);
  deathsByCell.forEach((deaths, cell) => {
    if (deaths === 0) return;
    // A gateway is so much deadlier than the rest that a linear scale would show nothing else.
    const heat = Math.sqrt(deaths / worst);
    image.data.set([255, 30 + 240 * heat, 420 * heat - 220, 50 + 260 * heat], 4 * cell);
  });
  return image;
}
