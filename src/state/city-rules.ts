import { useSuspenseQuery } from '@tanstack/react-query';
import { loadCityRules } from '../engine/data/city-rules';
import type { CityRules } from '../engine/data/city-schema';
import { dataQuery } from './data-files';
import { queryClient } from './query-client';

const cityRulesQuery = dataQuery('city-rules', loadCityRules);

export function fetchCityRules(): Promise<CityRules> {
  return queryClient.fetchQuery(cityRulesQuery);
}

export function useCityRules(): CityRules {
  return useSuspenseQuery(cityRulesQuery).data;
}
