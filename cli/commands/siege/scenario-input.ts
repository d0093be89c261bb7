import { existsSync } from 'node:fs';
import type { SiegeRules } from '../../../src/engine/data/siege-rules';
import type { ReadDataFile } from '../../../src/engine/data/tables';
import { importDocument } from '../../../src/engine/documents/import';
import { readLink } from '../../../src/engine/documents/link';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { InputError } from '../../../src/engine/input-error';
import { loadExampleScenario, loadScenarioNames } from '../../../src/engine/siege/examples';
import { scenarioLink } from '../../../src/engine/siege/link/scenario-link';
import {
  readTerrainFile,
  TERRAIN_FILE_MEGABYTES,
} from '../../../src/engine/siege/map/terrain-file';
import { scenarioKind, type Scenario } from '../../../src/engine/siege/scenario';
import { readBytes, readText } from '../../files';
import { warn } from '../../options';

export const TERRAIN_OPTION = [
  '--terrain <file>',
  "the game client's EncTerrain312.att or a server's Terrain31.att, in place of the drawn castle",
] as const;

/** A bundled name, a share link or a file. */
export async function readScenario(read: ReadDataFile, argument: string): Promise<Scenario> {
  if (screenOfLink(argument)) return readLink(scenarioLink, argument);
  const names = await loadScenarioNames(read);
  if (names.includes(argument.toLowerCase()))
    return loadExampleScenario(read, argument.toLowerCase());
  if (!existsSync(argument)) {
    throw new InputError(
      argument,
      `is neither a file nor a bundled scenario (${names.join(', ')})`,
    );
  }
  const text = await readText(argument, scenarioKind.megabytes);
  const { document, changes } = importDocument(scenarioKind, argument, text);
  for (const change of changes) warn(`${argument}: ${change}`);
  return document;
}

export async function readTerrain(rules: SiegeRules, path: string): Promise<Scenario['map']> {
  const bytes = await readBytes(path, TERRAIN_FILE_MEGABYTES);
  const { map, caution } = readTerrainFile(rules, path, bytes);
  if (caution) warn(caution);
  return map;
}
