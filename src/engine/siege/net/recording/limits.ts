import { InputError } from '../../../input-error';
import { formatNumber } from '../../../words';

/** Repeated bytes deflate to nearly nothing, so a file's size alone does not bound what it holds. */
const MOST = {
  /** Over twenty a second for 24 hours. */
  entries: 2_000_000,
  /** Over five a second for 24 hours. */
  packets: 500_000,
  /** Over two a second for 24 hours. Each is kept in memory. */
  events: 200_000,
  /** A later release may add a kind of message, but each costs a failed parse. */
  'unreadable messages': 10_000,
  'bytes of unreadable messages': 500_000,
  /** Each costs memory when it is parsed. */
  'values in one message': 400_000,
  /** More than the inflated bytes that a file may hold would fill. */
  chunks: 20_000,
};

type Things = keyof typeof MOST;

export function refuseTooMany(source: string, things: Things, count: number): void {
  if (count > MOST[things])
    throw new InputError(
      source,
      `holds more than the limit of ${formatNumber(MOST[things])} ${things}`,
    );
}

export function isNearLimit(things: Things, count: number): boolean {
  return count > 0.9 * MOST[things];
}
