import { useSuspenseQuery } from '@tanstack/react-query';
import { loadCityRules } from '../engine/data/city-rules';
import type { CityRules } from '../engine/data/city-schema';
import { dataQuery } from './data-files';

const cityRulesQuery = dataQuery('city-rules', loadCityRules);

export function useCityRules(): CityRules {
  return useSuspenseQuery(cityRulesQuery).data;
}
