import { noise } from '../../art/shapes';
import { DEED_COLOURS } from '../../art/siege/looks';
import { middleOfTile } from '../../engine/point';
import type { Deed } from './deeds';
import { ALLIANCE_TINTS, type DrawnMoment } from './drawn-moment';
import { tintOf, type Span } from './stamps';

const HEAL = tintOf(DEED_COLOURS.heal);
const PUSH = tintOf(DEED_COLOURS.push);
const SUMMONS = tintOf(DEED_COLOURS.summons);
/** The beat of the marks that travel. It is not the players' own rate of striking. */
const BEATS_A_SECOND = 1.3;
/** Where a mark rests when nothing may move: near enough to its target to show the direction. */
const RESTING_SHARE = 0.7;
const SUMMONS_PIXELS = 26;

function spanOf({ glides }: DrawnMoment, { by, on }: Deed): Span {
  const from = { x: glides.x[by]!, y: glides.y[by]! };
  return [from, typeof on === 'number' ? { x: glides.x[on]!, y: glides.y[on]! } : middleOfTile(on)];
}

/** Under the players: a thread from each to their target, and a ring round a lord who summons. */
export function drawThreads(moment: DrawnMoment, deeds: Deed[]): void {
  const { stamps, pixel, isClose } = moment;
  for (const deed of deeds) {
    const span = spanOf(moment, deed);
    if (deed.kind === 'summons') {
      const size = Math.max(4, SUMMONS_PIXELS * pixel);
      stamps.add(stamps.sheet.marks.ring, span[0].x, span[0].y, size, SUMMONS);
      continue;
    }
    const tint = { blow: ALLIANCE_TINTS[deed.alliance]!, heal: HEAL, push: PUSH }[deed.kind];
    stamps.line(span, (isClose ? 1.5 : 1) * pixel, tint, 0.5);
  }
}

/** Over the tokens: a small mark that travels along each thread. */
export function drawDeedMarks(moment: DrawnMoment, deeds: Deed[]): void {
  const { stamps, second, size, isStill } = moment;
  const { arrowhead, plus, chevrons } = stamps.sheet.marks;
  for (const deed of deeds) {
    const span = spanOf(moment, deed);
    const beat = (second * BEATS_A_SECOND + noise(deed.by, 0)) % 1;
    const share = isStill ? RESTING_SHARE : 0.15 + 0.7 * beat;
    if (deed.kind === 'blow')
      stamps.along(arrowhead, span, share, 0.34 * size, ALLIANCE_TINTS[deed.alliance]!);
    if (deed.kind === 'push') stamps.along(chevrons, span, share, 0.65 * size, PUSH);
    if (deed.kind === 'heal')
      stamps.add(plus, span[1].x + 0.4 * size, span[1].y + 0.4 * share * size, 0.5 * size, HEAL);
  }
}
