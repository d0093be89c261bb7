import type { ReadDataFile } from '../../data/tables';
import { parseJson } from '../../documents/json';
import { applyChanges } from '../apply';
import type { DataSet } from '../values';
import { changesSinceVersion1 } from './changes';
import { describeChange } from '../notes';
import { isVersion1, TABLES_SINCE_VERSION_1, VERSION_1 } from './tables';

const RESHAPED = Object.keys(VERSION_1);

/**
 * Reads a data folder or a room's data as today's, though it may be of version 1. What its owner
 * changed in the reshaped tables is laid over the bundled ones, and `tell` gets a sentence or two.
 */
export function upgradingReader(
  read: ReadDataFile,
  readBundled: ReadDataFile,
  tell: (notice: string) => void = () => {},
): ReadDataFile {
  let upgraded: Promise<DataSet> | undefined;
  return async (file) => {
    if (![...RESHAPED, ...TABLES_SINCE_VERSION_1].includes(file)) return read(file);
    const table = (await (upgraded ??= upgrade(read, readBundled, tell)))[file];
    return table === undefined ? read(file) : JSON.stringify(table);
  };
}

/** Nothing for data that is today's already. */
async function upgrade(
  read: ReadDataFile,
  readBundled: ReadDataFile,
  tell: (notice: string) => void,
): Promise<DataSet> {
  const base: Record<string, unknown> = {};
  const old: Record<string, unknown> = {};
  for (const file of RESHAPED) {
    const own = parseJson(file, await read(file));
    (isVersion1(file, own) ? old : base)[file] = own;
  }
  if (Object.keys(old).length === 0) return {};

  const taken = Object.keys(old);
  for (const file of TABLES_SINCE_VERSION_1) {
    const own = await read(file).catch(() => undefined);
    if (own === undefined) taken.push(file);
    else base[file] = parseJson(file, own);
  }
  for (const file of taken) base[file] = parseJson(file, await readBundled(file));

  const { data, stranded } = applyChanges(base, changesSinceVersion1(old));
  tell(
    `is game data of version 1. Taken from the bundled data, with its own changes laid over them: ${taken.join(', ')}. The castle is still its own`,
  );
  for (const change of stranded) tell(`no longer read: ${describeChange(change)}`);
  return data;
}
