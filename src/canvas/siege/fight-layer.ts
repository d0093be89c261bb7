import { dotPixels, playerPixels, TOKENS_FROM } from '../../art/siege/tokens';
import type { GameData } from '../../engine/data/game-data';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { grown, type Rect } from '../../engine/siege/map/tiles';
import type { PlayersView, SiegeView, TeleportView } from '../../engine/siege/model/view';
import { LESS_MOTION } from '../less-motion';
import type { Stage } from '../stage';
import { deedsIn, type Deed } from './deeds';
import { drawDeedMarks, drawThreads } from './draw-deeds';
import { drawPlayers } from './draw-players';
import { drawLifeStones, drawShots } from './draw-siege-works';
import { drawTeleports } from './draw-teleports';
import { drawTraces } from './draw-traces';
import { drawWays } from './draw-ways';
import type { DrawnMoment, Focus } from './drawn-moment';
import { Glides } from './glides';
import { areaInView } from './ground-layer';
import { NameLayer } from './name-layer';
import { uprightLayer } from './pictures';
import { spriteSheet } from './sprite-sheet';
import { Stamps } from './stamps';
import { Traces } from './traces';

const LONGEST_FRAME_MS = 100;
/** Faster than this, a travelling mark would only flicker. */
const FASTEST_ANIMATED = 4;
/** How far the clock runs on past a view, in the battle's seconds, while the next is awaited. */
const LONGEST_RUN_ON = 0.5;

/** The players and all that they do, drawn afresh for each frame in one batch. */
export class FightLayer {
  readonly names: NameLayer;
  private readonly stamps: Stamps;
  private readonly glides = new Glides();
  private readonly traces = new Traces();
  private shown?: {
    field: Battlefield;
    view: SiegeView;
    speed: number;
    atMs: number;
    deeds?: Deed[];
  };
  private focus: Focus = { alliance: 0 };
  private asked?: TeleportView;
  private drawnMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly data: GameData,
  ) {
    this.stamps = new Stamps(uprightLayer(stage), spriteSheet(data.classes, stage.hasWebGl));
    this.names = new NameLayer(stage);
    stage.beforeDraw(() => this.draw());
  }

  /** `speed` is 0 while the battle is not playing. */
  show(field: Battlefield, view: SiegeView | undefined, speed: number): void {
    this.shown = view && { field, view, speed, atMs: performance.now() };
    if (view) {
      this.glides.aim(view.players, LESS_MOTION.matches ? 0 : speed);
      this.traces.follow(view.players, speed);
    }
    this.stage.invalidate();
  }

  /** The teleport that is being tried. */
  showLine(asked: TeleportView | undefined): void {
    this.asked = asked;
    this.stage.invalidate();
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    this.stage.invalidate();
  }

  release(): void {
    this.names.show([]);
    this.stamps.sheet.plain.destroy(true);
  }

  private draw(): void {
    const nowMs = performance.now();
    let isMoving = this.glides.advance(Math.min(nowMs - this.drawnMs, LONGEST_FRAME_MS));
    this.drawnMs = nowMs;
    const moment = this.momentAt(nowMs);
    if (moment) {
      const { view, rows, second, isStill, isClose } = moment;
      const shown = this.shown!;
      // A paused view is worked out again, since the camera may bring other players into it.
      if (!shown.deeds || shown.speed === 0) shown.deeds = deedsIn(shown.field, view, rows);
      const { deeds } = shown;
      drawWays(moment);
      drawLifeStones(moment, this.data);
      drawThreads(moment, deeds);
      drawTraces(moment, this.traces.all);
      drawPlayers(moment);
      if (isClose) drawDeedMarks(moment, deeds);
      drawTeleports(moment, this.asked);
      drawShots(moment, this.data);
      const flies = !isStill && ((isClose && deeds.length > 0) || Boolean(view.shots?.length));
      isMoving ||= flies && shown.speed > 0 && second < view.second + LONGEST_RUN_ON;
    }
    this.stamps.flush();
    this.names.draw(moment);
    // The stage counts a frame as due until it is drawn, so the next is asked for after this one.
    if (isMoving) queueMicrotask(this.stage.invalidate);
  }

  private momentAt(nowMs: number): DrawnMoment | undefined {
    if (!this.shown) return undefined;
    const { stamps, glides, focus, stage } = this;
    const { view, speed, atMs } = this.shown;
    const { tileSize } = stage.camera;
    const area = grown(areaInView(stage), 2);
    return {
      stamps,
      view,
      glides,
      focus,
      rows: rowsIn(view.players, area),
      second: view.second + Math.min(((nowMs - atMs) * speed) / 1000, LONGEST_RUN_ON),
      isStill: LESS_MOTION.matches || speed > FASTEST_ANIMATED,
      isClose: tileSize >= TOKENS_FROM && view.players.details !== undefined,
      pixel: 1 / tileSize,
      size: (view.players.details ? playerPixels : dotPixels)(tileSize) / tileSize,
    };
  }
}

function rowsIn({ x, y }: PlayersView, { left, right, bottom, top }: Rect): number[] {
  const rows: number[] = [];
  for (let row = 0; row < x.length; row++) {
    if (x[row]! >= left && x[row]! <= right && y[row]! >= bottom && y[row]! <= top) rows.push(row);
  }
  return rows;
}
