import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  API,
  serverInfoSchema,
  type RoomKind,
  type ServerInfo,
} from '../../engine/siege/net/live/api';
import { loadRoomData } from '../../engine/siege/net/live/room-rules';
import type { Scenario } from '../../engine/siege/scenario';
import { dataQuery } from '../data-files';
import { queryClient } from '../query-client';

export async function callServer(
  path: string,
  token: string,
  init: RequestInit,
): Promise<Response> {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(`${error ?? `The server answered HTTP ${response.status}`}.`);
}

/** Null where the app comes from a static host, which answers with an error or with a page. */
export function useServerInfo(): UseQueryResult<ServerInfo | null> {
  const queryFn = (): Promise<ServerInfo | null> =>
    fetch(API.server)
      .then(async (response) => serverInfoSchema.parse(await response.json()))
      .catch(() => null);
  return useQuery({ queryKey: ['server'], queryFn, gcTime: 0 });
}

/** Gives the host's link. The room gets the game data that this page is using, a designer's draft included. */
export async function createRoom(scenario: Scenario, kind: RoomKind, key: string): Promise<string> {
  const { files } = await queryClient.fetchQuery(dataQuery('room-data', loadRoomData));
  const body = JSON.stringify({ scenario, ...kind, data: files });
  return (await (await callServer(API.rooms, key, { method: 'POST', body })).json()).link;
}

/** Gives a recording's file. */
export async function fetchReplay(link: string, signal: AbortSignal): Promise<Blob> {
  return (await callServer(API.replay, link, { signal })).blob().catch(() => {
    throw new Error('The replay stopped before its end. Try again.');
  });
}

export function feedAddress(path: string = API.feed): string {
  return new URL(path, document.baseURI).href.replace(/^http/, 'ws');
}

export function roomPath(link: string): string {
  return `/live/room/${link}`;
}
