import { TELEPORT_COLOURS } from '../../art/siege/looks';
import { middleOfTile } from '../../engine/point';
import type { TeleportView } from '../../engine/siege/model/view';
import { type DrawnMoment } from './drawn-moment';
import { tintOf } from './stamps';

/** Drawing more lines than this would hide the fight. */
const MOST_LINES = 24;
const ALLOWED = tintOf(TELEPORT_COLOURS.allowed);
const BLOCKED = tintOf(TELEPORT_COLOURS.blocked);
const BOLD = { pixels: 2, end: 15, alpha: 1 };
const QUIET = { pixels: 1.2, end: 8, alpha: 0.7 };

/** A line that ends in a ring for each teleport, or in a cross where a gate stopped it. `asked` is the teleport tool's own. */
export function drawTeleports(moment: DrawnMoment, asked?: TeleportView): void {
  const { stamps, view, pixel, isClose } = moment;
  const { hoop, cross } = stamps.sheet.marks;
  const latest = view.teleports.toSorted((a, b) => b.second - a.second).slice(0, MOST_LINES);
  for (const line of asked ? [...latest, asked] : latest) {
    const [from, to] = [middleOfTile(line.from), middleOfTile(line.to)];
    const isBlocked = line.blockedBy !== undefined;
    const { pixels, end, alpha } = isClose || isBlocked || line === asked ? BOLD : QUIET;
    const tint = isBlocked ? BLOCKED : ALLOWED;
    stamps.line([from, to], pixels * pixel, tint, alpha);
    stamps.add(isBlocked ? cross : hoop, to.x, to.y, end * pixel, tint, alpha);
  }
}
