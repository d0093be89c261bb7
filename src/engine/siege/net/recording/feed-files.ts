import type { SiegeRules } from '../../../data/siege-rules';
import { readCapture } from './capture';
import type { NamedBytes } from './mucap-parts';
import { isRecordingFile, readRecording, type ReadRecording } from './recording-file';
import type { VetOptions } from './vet-chunks';

/** Reads a recording, a raw capture or the parts of a `.mucap`. A capture is dated `madeAt`. */
export function readFeedFiles(
  siege: SiegeRules['siege'],
  files: NamedBytes[],
  madeAt: number,
  options?: VetOptions,
): ReadRecording {
  const { name, bytes } = files[0]!;
  if (files.length === 1 && isRecordingFile(bytes)) return readRecording(name, bytes, options);
  const title = files.length === 1 ? name : `Capture in ${files.length} parts`;
  return { name: title, madeAt, ...readCapture(siege, files) };
}
