import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { API } from '../../engine/siege/net/live/api';
import { tapStatusSchema, type TapStatus } from '../../engine/siege/net/live/tap-status';
import { isOwnMachine } from '../../feed/live/address';
import { queryClient } from '../query-client';
import { call, useServerInfo } from './server';

const queryKey = ['tap'];
const POLL_MS = 1000;

async function fetchStatus(): Promise<TapStatus> {
  return tapStatusSchema.parse(await (await fetch(API.tapStatus)).json());
}

/** When the tap stops answering, `isError` is set and `data` stays as it last was. */
export function useTapStatus(): UseQueryResult<TapStatus> {
  return useQuery({
    queryKey,
    queryFn: fetchStatus,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
}

/** A tap serves the app on loopback, and has no rooms. */
export function useIsTap(): boolean {
  const enabled = useServerInfo().data === null && isOwnMachine(location);
  return useQuery({ queryKey, queryFn: fetchStatus, enabled, gcTime: 0 }).isSuccess;
}

/** Null stops feeding. */
export async function feedRoom(link: string | null): Promise<void> {
  const response = await call(API.tapRoom, '', { method: 'PUT', body: JSON.stringify({ link }) });
  queryClient.setQueryData(queryKey, tapStatusSchema.parse(await response.json()));
}
