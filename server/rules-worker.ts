import { parentPort } from 'node:worker_threads';
import { expose, releaseProxy, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../src/engine/data/tables';
import { openDocument, readDocument } from '../src/engine/documents/document';
import { parseJson, refuseOversize, validate } from '../src/engine/documents/json';
import { upgradingReader } from '../src/engine/drafts/version-1/folder';
import { InputError } from '../src/engine/input-error';
import { newRoomSchema, type RoomKind } from '../src/engine/siege/net/live/api';
import {
  loadRoomRules,
  readerOfFiles,
  type DataFiles,
  type RoomRules,
} from '../src/engine/siege/net/live/room-rules';
import { scenarioKind } from '../src/engine/siege/scenario';
import type { RoomTexts } from './store/store';

/** `readData` reads the server's own game data, for the files that a room does not bring. */
const jobs = {
  async readNewRoom(
    text: string,
    readData: ReadDataFile,
  ): Promise<{ rules: RoomRules; kind: RoomKind }> {
    try {
      const {
        data,
        scenario: document,
        ...kind
      } = validate('The room', newRoomSchema, parseJson('The room', text));
      for (const [file, content] of Object.entries(data))
        refuseOversize(file, Buffer.byteLength(content), DATA_FILE_MEGABYTES);
      const scenario = openDocument(scenarioKind, 'The scenario', document);
      const scenarioBytes = Buffer.byteLength(JSON.stringify(scenario));
      refuseOversize('The scenario', scenarioBytes, scenarioKind.megabytes);
      if (kind.real && kind.weekly)
        throw new InputError('The room', 'cannot be both real and weekly');
      if (kind.real && kind.alliance >= scenario.alliances.length)
        throw new InputError(
          'The room',
          `is for alliance ${kind.alliance}, which the scenario lacks`,
        );
      return { rules: await loadRoomRules(roomData(data, readData), scenario), kind };
    } finally {
      release(readData);
    }
  },

  async readStoredRoom(texts: RoomTexts, readData: ReadDataFile): Promise<RoomRules> {
    try {
      const scenario = readDocument(scenarioKind, 'The stored scenario', texts.scenario);
      return await loadRoomRules(roomData(JSON.parse(texts.files), readData), scenario);
    } finally {
      release(readData);
    }
  },
};

/** A room of version 1 gains today's tables, and keeps what its maker changed. */
function roomData(files: DataFiles, readData: ReadDataFile): ReadDataFile {
  return upgradingReader(readerOfFiles(files, readData), readData);
}

function release(readData: ReadDataFile): void {
  (readData as Remote<ReadDataFile>)[releaseProxy]();
}

export type RulesJobs = typeof jobs;
expose(jobs, nodeEndpoint(parentPort!));
