import type { CityGround } from '../../art/plan/ground';
import type { Piece, Shape } from '../../art/shapes';
import { ArtLayer } from '../art-layer';
import { ShapeLayer } from '../shape-layer';
import type { Stage } from '../stage';

const THINNEST_MARK = 1.2;

/** Pieces with marks over them. */
export interface CityLayer {
  pieces: readonly Piece[];
  marks: readonly Shape[];
}

/** The planner's map, in parts that change at different rates. */
export interface CityScene {
  stage: Stage;
  showGround: (ground: CityGround) => void;
  showCity: (layer: CityLayer) => void;
  showDefence: (marks: readonly Shape[]) => void;
  /** What follows the pointer: the ghost, the selection, the cursor. */
  showPointerLayer: (layer: CityLayer) => void;
}

export function createCityScene(stage: Stage): CityScene {
  const surface = new ShapeLayer(stage);
  const borders = new ShapeLayer(stage, THINNEST_MARK);
  const trees = new ArtLayer(stage);
  const addLayer = (): ((layer: CityLayer) => void) => {
    const [art, shapes] = [new ArtLayer(stage), new ShapeLayer(stage, THINNEST_MARK)];
    return ({ pieces, marks }) => {
      art.show(pieces);
      shapes.show(marks);
    };
  };
  const showCity = addLayer();
  const defence = new ShapeLayer(stage, THINNEST_MARK);
  return {
    stage,
    showGround(ground) {
      surface.show(ground.surface);
      borders.show(ground.borders);
      trees.show(ground.trees);
    },
    showCity,
    showDefence: (marks) => defence.show(marks),
    showPointerLayer: addLayer(),
  };
}
