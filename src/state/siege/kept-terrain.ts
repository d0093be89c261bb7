import { useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import type { Scenario } from '../../engine/siege/scenario';
import { readRecord, writeRecord } from '../documents/storage';
import { queryClient } from '../query-client';

export type TerrainMap = Extract<Scenario['map'], { kind: 'terrain' }>;

const FORMAT = 'bastide-terrain';
const stored = z.object({ version: z.literal(1), name: z.string(), runs: z.string() });
const query = { queryKey: ['kept-terrain'], queryFn: readKeptTerrain };

/** The terrain that was last imported. A guild plays on one server, so one is enough. */
export async function readKeptTerrain(): Promise<TerrainMap | null> {
  const record = await readRecord(FORMAT).catch(() => undefined);
  const { data } = stored.safeParse(record?.document);
  return data ? { kind: 'terrain', name: data.name, runs: data.runs } : null;
}

export async function keepTerrain({ name, runs }: TerrainMap): Promise<void> {
  const revision = ((await readRecord(FORMAT))?.revision ?? 0) + 1;
  const document = { format: FORMAT, version: 1, name, runs };
  await writeRecord({ id: FORMAT, format: FORMAT, revision, savedAt: Date.now(), document });
  await queryClient.invalidateQueries(query);
}

export function useKeptTerrain(): TerrainMap | undefined {
  return useQuery(query).data ?? undefined;
}
