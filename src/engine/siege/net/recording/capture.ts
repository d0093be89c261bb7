import type { SiegeRules } from '../../../data/siege-rules';
import { InputError } from '../../../input-error';
import { countOf } from '../../../words';
import { bytesOfFrame, type PacketFrame } from '../protocol/codec';
import { SiegeFilter } from '../protocol/siege-filter';
import { EntryKind } from './chunk';
import { FeedLog } from './feed-log';
import { refuseTooMany } from './limits';
import { isMucap } from './mucap';
import { packetsOfParts, type NamedBytes } from './mucap-parts';
import { LONGEST_MS } from './vet-chunks';
import type { ReadRecording } from './recording-file';

/** Siege packets that came together. A raw capture has no clock. */
export interface CapturedFrames {
  ms?: number;
  frames: PacketFrame[];
}

/** The siege packets of a raw capture, or of a `.mucap`'s parts. Faults that can be read past are added to `warnings`. */
export function* framesOfCapture(
  files: NamedBytes[],
  warnings: string[],
): Generator<CapturedFrames> {
  const filter = new SiegeFilter();
  const raw = files.find(({ name, bytes }) => !/\.mucap$/i.test(name) && !isMucap(bytes));
  if (!raw) {
    for (const { ms, bytes } of packetsOfParts(files, warnings))
      yield { ms, frames: filter.framesOfWhole(bytes) };
    return;
  }
  if (files.length > 1)
    throw new InputError(raw.name, 'is no part of a .mucap, and only those can be read together');
  for (const frames of filter.framesOfFile(raw.bytes)) yield { frames };
  const { strayBytes, pendingBytes } = filter.stream;
  if (strayBytes > 0) warnings.push(`${raw.name}: skipped ${countOf(strayBytes, 'stray byte')}`);
  if (pendingBytes > 0)
    warnings.push(`${raw.name}: ends ${countOf(pendingBytes, 'byte')} into a packet`);
}

/** A raw capture's snapshots give it a clock. Until the first of them, its orders do. */
export function readCapture(
  { snapshotSeconds, orderIntervalMs }: SiegeRules['siege'],
  files: NamedBytes[],
): Pick<ReadRecording, 'ms' | 'chunks' | 'warnings'> {
  const source = files[0]!.name;
  const log = new FeedLog();
  const warnings: string[] = [];
  let hasSnapshot = false;
  let isTimed = false;
  let ms = 0;
  let packets = 0;
  for (const captured of framesOfCapture(files, warnings)) {
    isTimed = captured.ms !== undefined;
    for (const frame of captured.frames) {
      const { code } = frame.layout;
      if (code === 'B6' && hasSnapshot) ms += snapshotSeconds * 1000;
      if (code === 'B2:1D' && !hasSnapshot) ms += orderIntervalMs;
      hasSnapshot ||= code === 'B6';
      ms = captured.ms ?? ms;
      if (ms > LONGEST_MS) throw new InputError(source, 'holds more than the limit of 24 hours');
      refuseTooMany(source, 'packets', ++packets);
      log.append({ ms, kind: EntryKind.Packets, bytes: bytesOfFrame(frame) });
    }
  }
  if (packets > 0) return { ms, chunks: log.chunksFrom(0), warnings };
  throw new InputError(
    source,
    isTimed
      ? 'holds no siege packet: this player was not on the siege map'
      : "is not a Bastide recording, and holds no siege packet. A capture must be a .mucap or the server's raw bytes, not hex or pcap",
  );
}
