import { QueryClient } from '@tanstack/react-query';

/** Everything queried is local, so nothing goes stale by itself and being offline pauses nothing. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: Infinity, retry: false, networkMode: 'always' },
  },
});
