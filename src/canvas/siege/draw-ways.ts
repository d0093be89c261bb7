import { INK } from '../../art/shapes';
import { middleOfTile } from '../../engine/point';
import { pointOf } from '../../engine/siege/map/tiles';
import { GROUP_TINTS, type DrawnMoment } from './drawn-moment';
import { tintOf, type Span } from './stamps';

const EDGE = tintOf(INK);
const CHOSEN = { pixels: 3, head: 17, alpha: 0.95 };
const OTHER = { pixels: 2, head: 12, alpha: 0.55 };

/** An arrow along the way that each of our groups has yet to go. A warp breaks it in two. */
export function drawWays({ stamps, view, focus, pixel }: DrawnMoment): void {
  view.alliances?.[focus.alliance]?.groups.forEach(({ way = [] }, slot) => {
    const tint = GROUP_TINTS[focus.alliance]![slot + 1]!;
    const { pixels, head, alpha } = slot + 1 === focus.group ? CHOSEN : OTHER;
    for (const leg of way) {
      const corners = leg.map((tile) => middleOfTile(pointOf(tile)));
      const spans = corners.slice(1).map((to, at): Span => [corners[at]!, to]);
      for (const span of spans) stamps.line(span, (pixels + 2) * pixel, EDGE, alpha / 2);
      for (const span of spans) stamps.line(span, pixels * pixel, tint, alpha);
      const last = spans.at(-1);
      if (last) stamps.along(stamps.sheet.marks.arrowhead, last, 1, head * pixel, tint);
    }
  });
}
