import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { API } from '../../engine/siege/net/live/api';
import { tapStatusSchema, type TapStatus } from '../../engine/siege/net/live/tap-status';
import { isOwnMachine } from '../../feed/live/address';
import { queryClient } from '../query-client';
import { callServer, useServerInfo } from './server';

const POLL_MS = 1000;

const statusQuery = {
  queryKey: ['tap'],
  queryFn: async () => tapStatusSchema.parse(await (await fetch(API.tapStatus)).json()),
  gcTime: 0,
};

/** When the tap stops answering, `isError` is set and `data` stays as it last was. */
export function useTapStatus(): UseQueryResult<TapStatus> {
  return useQuery({ ...statusQuery, refetchInterval: POLL_MS });
}

/** A tap serves the app on loopback, and has no rooms. */
export function useIsTap(): boolean {
  const enabled = useServerInfo().data === null && isOwnMachine(location);
  return useQuery({ ...statusQuery, enabled }).isSuccess;
}

/** Null stops feeding. */
export async function feedRoom(link: string | null): Promise<void> {
  const response = await callServer(API.tapRoom, '', {
    method: 'PUT',
    body: JSON.stringify({ link }),
  });
  queryClient.setQueryData(statusQuery.queryKey, tapStatusSchema.parse(await response.json()));
}
