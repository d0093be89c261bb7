import { expose } from 'comlink';
import { loadGameData } from '../../engine/data/game-data';
import type { SiegeRules } from '../../engine/data/siege-rules';
import type { ReplaySource } from '../../engine/live/api';
import type { MessageOf } from '../../engine/live/messages';
import { readerOf } from '../../engine/live/room-rules';
import { readCapture } from '../../engine/recording/capture';
import {
  isRecordingFile,
  readRecording,
  writeRecording,
  type Recording,
} from '../../engine/recording/recording-file';
import { recordReplay } from '../../engine/recording/replay';

const jobs = {
  async read(siege: SiegeRules['siege'], file: File): Promise<Recording> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isRecordingFile(bytes)) return readRecording(file.name, bytes);
    return { name: file.name, madeAt: file.lastModified, ...readCapture(siege, file.name, bytes) };
  },

  write(recording: Recording): Blob {
    return new Blob([writeRecording(recording)]);
  },

  async replay(
    { files, setup }: ReplaySource,
    welcome: MessageOf<'welcome'>,
    onProgress: (percent: number) => void,
  ): Promise<ReturnType<typeof recordReplay>> {
    let told = 0;
    return recordReplay(await loadGameData(readerOf(files)), setup, welcome, (share) => {
      const percent = Math.floor(100 * share);
      if (percent > told) onProgress((told = percent));
    });
  },
};

export type RecordingJobs = typeof jobs;
expose(jobs);
