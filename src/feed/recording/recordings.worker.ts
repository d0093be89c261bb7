import { expose } from 'comlink';
import type { SiegeRules } from '../../engine/data/siege-rules';
import { readCapture } from '../../engine/siege/net/recording/capture';
import {
  isRecordingFile,
  readRecording,
  readReplay,
  writeRecording,
  type ReadRecording,
  type Recording,
} from '../../engine/siege/net/recording/recording-file';

const jobs = {
  async read(siege: SiegeRules['siege'], file: File): Promise<ReadRecording> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isRecordingFile(bytes)) return readRecording(file.name, bytes);
    return { name: file.name, madeAt: file.lastModified, ...readCapture(siege, file.name, bytes) };
  },

  write(recording: Recording): Blob {
    return new Blob([writeRecording(recording)]);
  },

  async readReplay(file: Blob): Promise<ReadRecording> {
    return readReplay(new Uint8Array(await file.arrayBuffer()));
  },
};

export type RecordingJobs = typeof jobs;
expose(jobs);
