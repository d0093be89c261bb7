import type { Piece } from '../../art/shapes';
import { bannerColour, type FieldLook } from '../../art/siege/portrait';
import { sizeOfRect } from '../../art/siege/space';
import { structurePainter, structuresKey, type StructuresView } from '../../art/siege/structures';
import type { GameData } from '../../engine/data/game-data';
import type { SiegeView } from '../../engine/siege/model/view';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Rect } from '../../engine/siege/map/tiles';
import { ArtLayer } from '../art-layer';
import type { CameraArea } from '../camera';
import { ShapeLayer } from '../shape-layer';
import type { Stage } from '../stage';
import { FightLayer } from './fight-layer';
import { Follower } from './follower';
import { areaInView, GroundLayer } from './ground-layer';
import { HeatLayer } from './heat-layer';
import { uprightLayer } from './pictures';

const THINNEST_MARK = 1.2;
const THINNEST_ROUTE = 2.5;

function areaOf(rect: Rect): CameraArea {
  return { x: rect.left, y: rect.bottom, ...sizeOfRect(rect) };
}

/** The battlefield, on a stage whose rows count upwards. Its labels and pins are DOM over it. */
export class SiegeScene {
  readonly follower: Follower;
  readonly heat: HeatLayer;
  readonly jumps: ShapeLayer;
  readonly routes: ShapeLayer;
  /** What follows the pointer: the cursor, and a teleport's reach. */
  readonly pointer: ShapeLayer;
  readonly fight: FightLayer;
  private readonly ground: GroundLayer;
  private readonly structures: ArtLayer;
  private piecesFor: (view?: StructuresView) => Piece[] = () => [];
  private shownKey?: string;
  private field?: Battlefield;

  constructor(
    readonly stage: Stage,
    data: GameData,
  ) {
    // First, since it moves the camera that the layers are drawn for.
    this.follower = new Follower(stage);
    this.ground = new GroundLayer(stage, data.terrains);
    this.structures = new ArtLayer(stage, uprightLayer(stage));
    this.heat = new HeatLayer(stage);
    this.jumps = new ShapeLayer(stage, THINNEST_MARK);
    this.routes = new ShapeLayer(stage, THINNEST_ROUTE);
    this.pointer = new ShapeLayer(stage, THINNEST_MARK);
    this.fight = new FightLayer(stage, data);
  }

  showField(look: FieldLook): void {
    const { data, field } = look;
    this.field = field;
    this.ground.show(field);
    this.stage.camera.setBounds(areaOf(field.bounds));
    this.piecesFor = structurePainter(data.city, field, bannerColour(look));
    this.shownKey = undefined;
  }

  /** `speed` is 0 while the battle is not playing. */
  showView(view: SiegeView | undefined, speed: number): void {
    const key = structuresKey(view);
    if (key !== this.shownKey) this.structures.show(this.piecesFor(view));
    this.shownKey = key;
    if (this.field) this.fight.show(this.field, view, speed);
  }

  frame(rect: Rect): void {
    this.stage.camera.fit(areaOf(rect));
  }

  areaInView(): Rect {
    return areaInView(this.stage);
  }

  /** Frees the large pictures. The stage takes down the rest. */
  release(): void {
    this.ground.release();
    this.fight.release();
    this.heat.show();
  }
}
