import { useQuery, useSuspenseQuery, type UseQueryResult } from '@tanstack/react-query';
import { loadAlmanacRules, type AlmanacRules } from '../../engine/data/almanac-rules';
import { isSame } from '../../engine/same';
import { bundledQuery, dataQuery } from '../data-files';
import { underRulesInUse } from '../documents/links';
import { queryClient } from '../query-client';
import { draftInUse } from '../rules-in-use';

const almanacRulesQuery = dataQuery('almanac-rules', loadAlmanacRules);
const bundledRulesQuery = bundledQuery('almanac-rules', loadAlmanacRules);

export function useAlmanacRules(): AlmanacRules {
  return useSuspenseQuery(almanacRulesQuery).data;
}

/** The end of a link that carries the draft in use. Empty unless that changes the almanac's data. */
export function useLinkEnding(rules: AlmanacRules): UseQueryResult<string> {
  return useQuery({
    queryKey: ['data', 'almanac-link-ending'],
    queryFn: async () => {
      const isBundled =
        !draftInUse() || isSame(rules, await queryClient.fetchQuery(bundledRulesQuery));
      return isBundled ? '' : underRulesInUse('');
    },
  });
}
