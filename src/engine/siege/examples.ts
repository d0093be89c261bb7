import * as z from 'zod/mini';
import { loadTable, type ReadDataFile } from '../data/tables';
import { readDocument } from '../documents/document';
import { identifier } from '../documents/fields';
import { scenarioKind, type Scenario } from './scenario';

/** The names of a data folder's scenarios. The first is the one for a first visit. */
export function loadScenarioNames(read: ReadDataFile): Promise<string[]> {
  return loadTable(read, 'scenarios/index.json', z.array(identifier).check(z.minLength(1)));
}

export async function loadExampleScenario(read: ReadDataFile, name: string): Promise<Scenario> {
  const file = `scenarios/${name}.scenario.json`;
  return readDocument(scenarioKind, file, await read(file));
}
