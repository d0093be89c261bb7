import { DEED_COLOURS } from '../../art/siege/looks';
import type { GameData } from '../../engine/data/game-data';
import { middleOfTile, type Point } from '../../engine/point';
import { ALLIANCE_TINTS, type DrawnMoment } from './drawn-moment';
import { tintOf, type Tint } from './stamps';

const SHOT = tintOf(DEED_COLOURS.shot);
const BURST = tintOf('#ffd9a0');
/** The share of its flight after which a shot is shown bursting, since the next leaves as it lands. */
const BURSTS_AT = 0.8;
const FADED_AT = 1.3;
const SMALLEST_STONE_PIXELS = 20;
const BOULDER_PIXELS = 9;

/** The side of the square that the game means by "within so many tiles". */
function sideOf(within: number): number {
  return 2 * within + 1;
}

function drawSquare(
  { stamps, pixel }: DrawnMoment,
  { x, y }: Point,
  side: number,
  tint: Tint,
): void {
  const half = side / 2;
  const drawEdge = (from: Point, to: Point): void => stamps.line([from, to], pixel, tint, 0.8);
  stamps.add(stamps.sheet.plain, x, y, side, tint, 0.12);
  for (const edge of [-half, half]) {
    drawEdge({ x: x - half, y: y + edge }, { x: x + half, y: y + edge });
    drawEdge({ x: x + edge, y: y - half }, { x: x + edge, y: y + half });
  }
}

/** Faint until it works, and then with the ground that it heals. */
export function drawLifeStones(moment: DrawnMoment, { combat }: GameData): void {
  const { stamps, view, pixel } = moment;
  const { marks, bars, dots } = stamps.sheet;
  const size = Math.max(1.8, SMALLEST_STONE_PIXELS * pixel);
  for (const stone of view.lifeStones ?? []) {
    const { x, y } = middleOfTile(stone);
    const tint = ALLIANCE_TINTS[stone.alliance]!;
    if (stone.ready) drawSquare(moment, { x, y }, sideOf(combat.lifeStoneWithin), tint);
    stamps.add(marks.lifeStone, x, y, size, tint, stone.ready ? 1 : 0.55);
    stamps.add(dots[stone.alliance]!, x + 0.3 * size, y - 0.3 * size, 0.4 * size, tint);
    stamps.add(bars(stone.healthPercent, 0), x, y + 0.62 * size, size);
  }
}

/** The ground that a shot will hit, the boulder on its way there, and the burst. */
export function drawShots(moment: DrawnMoment, { combat }: GameData): void {
  const { stamps, view, second, pixel, isStill } = moment;
  const { burst, boulder } = stamps.sheet.marks;
  const flightSeconds = combat.catapultFlightMs / 1000;
  const blast = sideOf(combat.catapultBlastWithin);
  for (const shot of view.shots ?? []) {
    const [from, to] = [middleOfTile(shot.from), middleOfTile(shot.to)];
    const tint = ALLIANCE_TINTS[shot.alliance]!;
    const flown = (second - shot.second) / flightSeconds;
    if (flown >= FADED_AT) continue;
    stamps.line([from, to], pixel, tint, 0.3);
    drawSquare(moment, to, blast, SHOT);
    const share = isStill ? 1 : flown / BURSTS_AT;
    if (share > 1) {
      stamps.add(burst, to.x, to.y, blast, BURST, FADED_AT - flown);
      continue;
    }
    // It looks larger at the top of its arc.
    const size = Math.max(0.9, BOULDER_PIXELS * pixel) * (1 + 3 * share * (1 - share));
    stamps.add(boulder, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, size);
  }
}
