import { InputError } from '../../../input-error';
import { formatNumber } from '../../../words';

/** Repeated bytes deflate to nearly nothing, so a file's size alone does not bound what it holds. */
const MOST = {
  /** Over fifty a second for 24 hours. */
  entries: 5_000_000,
  packets: 5_000_000,
  /** Over ten a second for 24 hours. Each is kept in memory. */
  events: 1_000_000,
  /** A later release may add a kind of message, but each costs a failed parse. */
  'unreadable messages': 100_000,
  /** More than the inflated bytes that a file may hold would fill. */
  chunks: 20_000,
};

export function refuseTooMany(source: string, things: keyof typeof MOST, count: number): void {
  if (count > MOST[things])
    throw new InputError(
      source,
      `holds more than the limit of ${formatNumber(MOST[things])} ${things}`,
    );
}
