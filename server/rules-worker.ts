import { parentPort, workerData } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../src/engine/data/tables';
import { openDocument, readDocument } from '../src/engine/documents/document';
import { parseJson, refuseOversize, validate } from '../src/engine/documents/json';
import { upgradingReader } from '../src/engine/drafts/version-1/folder';
import { InputError } from '../src/engine/input-error';
import { newRoomSchema, type RoomKind } from '../src/engine/siege/net/live/api';
import {
  loadRoomRules,
  type DataFiles,
  type RoomRules,
} from '../src/engine/siege/net/live/room-rules';
import { scenarioKind } from '../src/engine/siege/scenario';
import type { RoomTexts } from './store/store';

/** The server's own game data, for the files that a room does not bring. */
const readServerData: ReadDataFile = wrap<ReadDataFile>(nodeEndpoint(workerData));
const SOURCE = 'The room';

const jobs = {
  async readNewRoom(text: string): Promise<{ rules: RoomRules; kind: RoomKind }> {
    const request = validate(SOURCE, newRoomSchema, parseJson(SOURCE, text));
    const { data, scenario: document, ...kind } = request;
    for (const [file, content] of Object.entries(data))
      refuseOversize(file, Buffer.byteLength(content), DATA_FILE_MEGABYTES);
    const scenario = openDocument(scenarioKind, 'The scenario', document);
    const scenarioBytes = Buffer.byteLength(JSON.stringify(scenario));
    refuseOversize('The scenario', scenarioBytes, scenarioKind.megabytes);
    if (kind.real && kind.weekly) throw new InputError(SOURCE, 'cannot be both real and weekly');
    if (kind.real && kind.alliance >= scenario.alliances.length)
      throw new InputError(SOURCE, `is for alliance ${kind.alliance}, which the scenario lacks`);
    return { rules: await loadRoomRules(roomData(data), scenario), kind };
  },

  readStoredRoom(texts: RoomTexts): Promise<RoomRules> {
    const scenario = readDocument(scenarioKind, 'The stored scenario', texts.scenario);
    return loadRoomRules(roomData(JSON.parse(texts.files)), scenario);
  },
};

/** A room of version 1 gains today's tables, and keeps what its maker changed. */
function roomData(files: DataFiles): ReadDataFile {
  return upgradingReader(async (file) => files[file] ?? readServerData(file), readServerData);
}

export type RulesJobs = typeof jobs;
expose(jobs, nodeEndpoint(parentPort!));
