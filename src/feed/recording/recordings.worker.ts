import { expose } from 'comlink';
import type { SiegeRules } from '../../engine/data/siege-rules';
import { readFeedFiles } from '../../engine/siege/net/recording/feed-files';
import { withOwnNames, type OwnPlayers } from '../../engine/siege/net/recording/own-names';
import {
  readUnvetted,
  writeFiltered,
  type ReadRecording,
  type Recording,
} from '../../engine/siege/net/recording/recording-file';

const jobs = {
  async read(siege: SiegeRules['siege'], files: File[]): Promise<ReadRecording> {
    const read = files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) }));
    return readFeedFiles(siege, await Promise.all(read), files[0]!.lastModified);
  },

  write(recording: Recording): Blob {
    return new Blob([writeFiltered(recording)]);
  },

  async readUnvetted(name: string, file: Blob): Promise<ReadRecording> {
    return readUnvetted(name, await bytesOf(file));
  },

  async readReplay(file: Blob, own?: OwnPlayers): Promise<ReadRecording> {
    const replay = readUnvetted('The replay', await bytesOf(file));
    return own ? { ...replay, chunks: withOwnNames(replay.chunks, own) } : replay;
  },
};

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export type RecordingJobs = typeof jobs;
expose(jobs);
