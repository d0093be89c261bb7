import type { StructureView } from '../../engine/siege/model/view';
import type { StructureKind } from '../../engine/siege/model/structure';
import { formatClock } from '../../engine/siege/time';

export const SIEGE_GAME = 'For Castle Siege in MU Online';

const threeFigures = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

/** "1.90M", "589k". */
export function formatHealth(health: number): string {
  return health < 1000 ? String(health) : threeFigures.format(health).replace('K', 'k');
}

/** "fell 5:48", "open · 1.90M", or as little as the view tells. */
export function structureState(kind: StructureKind, state: StructureView = {}): string {
  const { standing, health, fellAt, open } = state;
  if (standing === false) return fellAt ? `fell ${formatClock(fellAt)}` : 'fallen';
  if (health !== undefined) return `${open ? 'open · ' : ''}${formatHealth(health)}`;
  if (kind === 'gate' && open !== undefined) return open ? 'open' : 'closed';
  return standing ? 'standing' : 'unknown';
}

export function healthColour(share: number): string {
  if (share > 0.6) return 'var(--good)';
  return share > 0.3 ? 'var(--gold)' : 'var(--refusal)';
}

/** Seconds from "6:30" or "1:06:30". A bare number is minutes. Undefined for anything else. */
export function readClock(text: string): number | undefined {
  const parts = /^(\d+)(?:\s*:\s*([0-5]\d))?(?:\s*:\s*([0-5]\d))?$/.exec(text.trim());
  if (!parts) return undefined;
  const [, first, second = '0', third] = parts;
  const seconds = 60 * Number(first) + Number(second);
  return third === undefined ? seconds : 60 * seconds + Number(third);
}
