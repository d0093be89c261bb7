import { Viewport } from 'pixi-viewport';
import { Rectangle, type EventSystem } from 'pixi.js';
import { clamp } from '../engine/numbers';
import type { Point } from '../engine/point';

/** A block of tiles, from its lowest corner. */
export interface CameraArea extends Point {
  width: number;
  height: number;
}

const LARGEST_TILE = 96;
/** How far out one can zoom, as a share of the zoom that shows the whole map. */
const FARTHEST = 0.7;
/** Pixels kept clear when fitting. The top and bottom are where toolbars float. */
const MARGIN = { x: 6, y: 56 };
const REVEAL_MARGIN = 64;
const EVERYWHERE = new Rectangle(-1e6, -1e6, 2e6, 2e6);

/** Pan and zoom, in tiles. It is clamped, so that the map can never be lost. */
export class Camera {
  readonly viewport: Viewport;
  private bounds: CameraArea = { x: 0, y: 0, width: 1, height: 1 };
  /** What is kept in view as the window changes, until the user moves the camera. */
  private framed?: CameraArea = this.bounds;
  /** −1 where rows count upwards. */
  readonly ySign: number;
  private readonly onChange: () => void;

  constructor(events: EventSystem, yUp: boolean, onChange: () => void) {
    this.ySign = yUp ? -1 : 1;
    this.onChange = onChange;
    this.viewport = new Viewport({
      events,
      noTicker: true,
      passiveWheel: false,
      forceHitArea: EVERYWHERE,
      disableOnContextMenu: true,
      allowPreserveDragOutside: true,
    });
    this.viewport.interactiveChildren = false;
    this.viewport.pinch().wheel({ trackpadPinch: true });
    this.viewport.on('moved', () => this.moved()).on('zoomed', () => this.moved());
    this.setDragPans(false);
  }

  /** The side of a tile, in CSS pixels. */
  get tileSize(): number {
    return this.viewport.scale.x;
  }

  toScreen({ x, y }: Point): Point {
    const { viewport, tileSize, ySign } = this;
    return { x: viewport.x + x * tileSize, y: viewport.y + y * tileSize * ySign };
  }

  toMap({ x, y }: Point): Point {
    const { viewport, tileSize, ySign } = this;
    return { x: (x - viewport.x) / tileSize, y: ((y - viewport.y) / tileSize) * ySign };
  }

  setDragPans(pans: boolean): void {
    const mouseButtons = pans ? 'all' : 'middle right';
    this.viewport.drag({ mouseButtons, disableOneFingerDrag: !pans, wheel: false });
  }

  /** The whole map. The view follows, unless the user has moved it. */
  setBounds(bounds: CameraArea): void {
    const follows = this.framed === this.bounds;
    this.bounds = bounds;
    if (follows) this.fit();
    else this.limitZoom();
  }

  fit(area = this.bounds): void {
    this.limitZoom();
    this.viewport.setZoom(this.zoomFor(area));
    // Set after zooming: the viewport reports a clamped zoom as a move, which would clear this.
    this.framed = area;
    this.centreOn({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
    this.onChange();
  }

  zoomBy(factor: number): void {
    this.viewport.setZoom(this.tileSize * factor, true);
    this.moved();
  }

  /** In CSS pixels, as a page scrolls. */
  panBy({ x, y }: Point): void {
    this.viewport.x -= x;
    this.viewport.y -= y;
    this.moved();
  }

  lookAt(point: Point): void {
    this.centreOn(this.within(point));
    this.moved();
  }

  /** Pans just far enough to bring a point into view. */
  reveal(point: Point): void {
    const { viewport } = this;
    const { x, y } = this.toScreen(point);
    if (x > 0 && y > 0 && x < viewport.screenWidth && y < viewport.screenHeight) return;
    viewport.x += clamp(x, REVEAL_MARGIN, viewport.screenWidth - REVEAL_MARGIN) - x;
    viewport.y += clamp(y, REVEAL_MARGIN, viewport.screenHeight - REVEAL_MARGIN) - y;
    this.moved();
  }

  resize(width: number, height: number): void {
    const centre = this.centre();
    this.viewport.resize(width, height);
    if (this.framed) return this.fit(this.framed);
    this.limitZoom();
    this.centreOn(centre);
    this.onChange();
  }

  /** Brings the middle of the view back over the map. Called before each frame. */
  settle(): void {
    this.centreOn(this.within(this.centre()));
  }

  /** The nearest point that is at least `inset` tiles inside the map. */
  within(point: Point, inset = 0): Point {
    const { x, y, width, height } = this.bounds;
    return {
      x: clamp(point.x, x + inset, x + width - inset),
      y: clamp(point.y, y + inset, y + height - inset),
    };
  }

  private moved(): void {
    this.framed = undefined;
    this.onChange();
  }

  centre(): Point {
    return this.toMap({ x: this.viewport.screenWidth / 2, y: this.viewport.screenHeight / 2 });
  }

  private centreOn({ x, y }: Point): void {
    const { viewport, tileSize, ySign } = this;
    viewport.x = viewport.screenWidth / 2 - x * tileSize;
    viewport.y = viewport.screenHeight / 2 - y * tileSize * ySign;
  }

  private zoomFor({ width, height }: CameraArea): number {
    const across = Math.max(1, this.viewport.screenWidth - 2 * MARGIN.x) / width;
    const down = Math.max(1, this.viewport.screenHeight - 2 * MARGIN.y) / height;
    return Math.min(across, down, LARGEST_TILE);
  }

  private limitZoom(): void {
    const minScale = this.zoomFor(this.bounds) * FARTHEST;
    this.viewport.clampZoom({ minScale, maxScale: LARGEST_TILE });
  }
}
