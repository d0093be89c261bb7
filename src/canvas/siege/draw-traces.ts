import { DEED_COLOURS } from '../../art/siege/looks';
import { clamp } from '../../engine/numbers';
import { ALLIANCE_TINTS, type DrawnMoment } from './drawn-moment';
import { tintOf } from './stamps';
import type { Trace } from './traces';

const SUMMONS = tintOf(DEED_COLOURS.summons);

/** A cross where someone died, and a flash where a summons set someone down. Both fade. */
export function drawTraces({ stamps, second, size, pixel }: DrawnMoment, traces: Trace[]): void {
  const { cross, burst } = stamps.sheet.marks;
  for (const { kind, alliance, x, y, from, until } of traces) {
    const left = clamp((until - second) / (until - from), 0, 1);
    if (kind === 'summoned') stamps.add(burst, x + 0.5, y + 0.5, 2.2 * size, SUMMONS, left);
    else
      stamps.add(cross, x + 0.5, y + 0.5, 0.6 * size + 5 * pixel, ALLIANCE_TINTS[alliance], left);
  }
}
