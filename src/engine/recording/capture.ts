import type { SiegeRules } from '../data/siege-rules';
import { InputError } from '../input-error';
import { fromServer } from '../protocol/codec';
import { PacketStream } from '../protocol/stream';
import { formatNumber } from '../words';
import { EntryKind } from './chunk';
import { LONGEST_MS, MOST_ENTRIES, type Recording } from './recording-file';
import { Tape } from './tape';

/** A raw capture has no clock, so its snapshots give it one. Until the first of them, its orders do. */
export function readCapture(
  { snapshotSeconds, orderIntervalMs }: SiegeRules['siege'],
  source: string,
  bytes: Uint8Array,
): Pick<Recording, 'ms' | 'chunks'> {
  const tape = new Tape();
  const seen = new Set<string>();
  let ms = 0;
  let entries = 0;
  for (const packets of new PacketStream(fromServer).readAll(bytes)) {
    for (const packet of packets) {
      if (packet.code === 'B6' && seen.has('B6')) ms += snapshotSeconds * 1000;
      if (packet.code === 'B2:1D' && !seen.has('B6')) ms += orderIntervalMs;
      if (ms > LONGEST_MS) throw new InputError(source, 'holds more than the limit of 24 hours');
      if (++entries > MOST_ENTRIES)
        throw new InputError(
          source,
          `holds more than the limit of ${formatNumber(MOST_ENTRIES)} packets`,
        );
      seen.add(packet.code);
      tape.append({ ms, kind: EntryKind.Packets, bytes: fromServer.encode([packet]) });
    }
  }
  if (seen.size > 0) return { ms, chunks: tape.chunksFrom(0) };
  throw new InputError(
    source,
    "is not a Bastide recording, and holds no siege packet. A capture must be the server's raw bytes, not hex or pcap",
  );
}
