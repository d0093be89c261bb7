import { parentPort } from 'node:worker_threads';
import { expose, releaseProxy, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../src/engine/data/tables';
import { openDocument, readDocument } from '../src/engine/documents/document';
import { parseJson, refuseOversize, validate } from '../src/engine/documents/json';
import { newRoomSchema } from '../src/engine/siege/net/live/api';
import {
  loadRoomRules,
  readerOfFiles,
  type RoomRules,
} from '../src/engine/siege/net/live/room-rules';
import { scenarioKind } from '../src/engine/siege/scenario';
import type { RoomTexts } from './store/store';

/** `readData` reads the server's own game data, for the files that a room does not bring. */
const jobs = {
  async readNewRoom(
    text: string,
    readData: ReadDataFile,
  ): Promise<{ rules: RoomRules; weekly: boolean }> {
    try {
      const { data, weekly, ...body } = validate(
        'The room',
        newRoomSchema,
        parseJson('The room', text),
      );
      for (const [file, content] of Object.entries(data))
        refuseOversize(file, Buffer.byteLength(content), DATA_FILE_MEGABYTES);
      const scenario = openDocument(scenarioKind, 'The scenario', body.scenario);
      const scenarioBytes = Buffer.byteLength(JSON.stringify(scenario));
      refuseOversize('The scenario', scenarioBytes, scenarioKind.megabytes);
      return { rules: await loadRoomRules(readerOfFiles(data, readData), scenario), weekly };
    } finally {
      release(readData);
    }
  },

  async readStoredRoom(texts: RoomTexts, readData: ReadDataFile): Promise<RoomRules> {
    try {
      const scenario = readDocument(scenarioKind, 'The stored scenario', texts.scenario);
      return await loadRoomRules(readerOfFiles(JSON.parse(texts.files), readData), scenario);
    } finally {
      release(readData);
    }
  },
};

function release(readData: ReadDataFile): void {
  (readData as Remote<ReadDataFile>)[releaseProxy]();
}

export type RulesJobs = typeof jobs;
expose(jobs, nodeEndpoint(parentPort!));
