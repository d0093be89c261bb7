import { useSuspenseQuery } from '@tanstack/react-query';
import { loadAlmanacRules, type AlmanacRules } from '../../engine/data/almanac-rules';
import { dataQuery } from '../data-files';

const almanacRulesQuery = dataQuery('almanac-rules', loadAlmanacRules);

export function useAlmanacRules(): AlmanacRules {
  return useSuspenseQuery(almanacRulesQuery).data;
}
