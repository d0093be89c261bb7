import { useSuspenseQuery } from '@tanstack/react-query';
import { loadExamplePlans } from '../../engine/city/examples';
import type { Plan } from '../../engine/city/plan';
import { loadCityRules } from '../../engine/data/city-rules';
import type { CityRules } from '../../engine/data/city-schema';
import { readerOf, readFolder, type Folder } from '../../engine/drafts/registry';
import { bundledQuery } from '../data-files';
import { queryClient } from '../query-client';

/** The data as it ships, which every draft is laid over. */
export interface Bundled extends Folder {
  city: CityRules;
  examples: Plan[];
}

const query = bundledQuery('folder', async (read): Promise<Bundled> => {
  const [folder, examples] = await Promise.all([readFolder(read), loadExamplePlans(read)]);
  return { ...folder, examples, city: await loadCityRules(readerOf(folder.data)) };
});

export function fetchBundled(): Promise<Bundled> {
  return queryClient.fetchQuery(query);
}

export function useBundled(): Bundled {
  return useSuspenseQuery(query).data;
}
