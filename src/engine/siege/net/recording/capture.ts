import type { SiegeRules } from '../../../data/siege-rules';
import { InputError } from '../../../input-error';
import { SiegeFilter } from '../protocol/siege-filter';
import { EntryKind } from './chunk';
import { refuseTooMany } from './limits';
import { LONGEST_MS, type Recording } from './recording-file';
import { FeedLog } from './feed-log';

/** A raw capture has no clock, so its snapshots give it one. Until the first of them, its orders do. */
export function readCapture(
  { snapshotSeconds, orderIntervalMs }: SiegeRules['siege'],
  source: string,
  bytes: Uint8Array,
): Pick<Recording, 'ms' | 'chunks'> {
  const log = new FeedLog();
  let hasSnapshot = false;
  let ms = 0;
  let packets = 0;
  for (const frames of new SiegeFilter().framesOfFile(bytes)) {
    for (const { layout, view, at, length } of frames) {
      if (layout.code === 'B6' && hasSnapshot) ms += snapshotSeconds * 1000;
      if (layout.code === 'B2:1D' && !hasSnapshot) ms += orderIntervalMs;
      hasSnapshot ||= layout.code === 'B6';
      if (ms > LONGEST_MS) throw new InputError(source, 'holds more than the limit of 24 hours');
      refuseTooMany(source, 'packets', ++packets);
      const packet = new Uint8Array(view.buffer, view.byteOffset + at, length);
      log.append({ ms, kind: EntryKind.Packets, bytes: packet });
    }
  }
  if (packets > 0) return { ms, chunks: log.chunksFrom(0) };
  throw new InputError(
    source,
    "is not a Bastide recording, and holds no siege packet. A capture must be the server's raw bytes, not hex or pcap",
  );
}
