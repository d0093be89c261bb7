import * as z from 'zod/mini';
import { loadTable, type ReadDataFile } from '../data/tables';
import { readDocument } from '../documents/document';
import { planKind, type Plan } from './plan';

/** The example cities of a data folder. The first is the one for a first visit. */
export async function loadExamplePlans(read: ReadDataFile): Promise<Plan[]> {
  const names = await loadTable(
    read,
    'plans/index.json',
    z.array(z.string()).check(z.minLength(1)),
  );
  const files = names.map((name) => `plans/${name}`);
  return Promise.all(files.map(async (file) => readDocument(planKind, file, await read(file))));
}
