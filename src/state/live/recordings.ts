import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { refuseOversize } from '../../engine/documents/json';
import { sumOf } from '../../engine/lists';
import { CAPTURE_MEGABYTES } from '../../engine/siege/net/protocol/stream';
import type { ReadRecording, Recording } from '../../engine/siege/net/recording/recording-file';
import { bareSetup, type FeedSetup } from '../../engine/siege/net/recording/feed-setup';
import { inWorker } from '../../feed/recording/jobs';
import { describeStorageFailure, newId } from '../documents/storage';
import { queryClient } from '../query-client';
import { fetchGameData } from '../siege/game-data';
import { readKeptTerrain } from '../siege/kept-terrain';
import { toast, toastError } from '../toasts';
import { knownRoom, rememberRoom } from './memory';
import {
  deleteStored,
  holdUnsaved,
  readCards,
  readStored,
  writeStored,
  type RecordingCard,
} from './recording-store';
import { fetchReplay } from './server';

const queryKey = ['recordings'];

export function useRecordingCards(): UseQueryResult<RecordingCard[]> {
  return useQuery({ queryKey, queryFn: readCards, staleTime: 0, gcTime: 0 });
}

export function recordingPath(id: string): string {
  return `/live/recording/${id}`;
}

/** A feed with no map of its own is drawn on the user's terrain, if they have imported one. */
export async function fetchBareSetup(): Promise<FeedSetup> {
  return bareSetup(await fetchGameData(), (await readKeptTerrain()) ?? undefined);
}

async function keep(recording: Recording, id = newId()): Promise<string> {
  await writeStored(id, recording).catch((error: unknown) => {
    holdUnsaved(id, recording);
    toast(`${describeStorageFailure(error)}. Export this recording to keep it.`, {
      tone: 'refusal',
    });
  });
  await queryClient.invalidateQueries({ queryKey });
  return id;
}

function keepWholePart({ warnings, ...recording }: ReadRecording): Promise<string> {
  for (const warning of warnings) toast(`${warning}.`, { tone: 'refusal' });
  return keep(recording);
}

/** Takes a recording, a raw capture or the parts of a `.mucap`, and gives its id. */
export async function importRecording(files: File[], signal: AbortSignal): Promise<string> {
  const size = sumOf(files, (file) => file.size);
  refuseOversize(files.length > 1 ? 'The capture' : files[0]!.name, size, CAPTURE_MEGABYTES);
  const { siege } = await fetchGameData();
  return keepWholePart(await inWorker((jobs) => jobs.read(siege, files), signal));
}

export async function removeRecording(id: string): Promise<void> {
  const recording = await readStored(id);
  await deleteStored(id);
  await queryClient.invalidateQueries({ queryKey });
  const action = { label: 'Undo', run: () => void keep(recording, id).catch(toastError) };
  toast(`Deleted “${recording.name}”.`, { action });
}

/** Keeps the server's recording of a finished battle, unless this browser has it already, and gives its id. */
export async function keepFullReplay(
  { link, hash }: { link: string; hash: string },
  signal: AbortSignal,
): Promise<string> {
  const kept = knownRoom(link)?.replay;
  const cards = await readCards().catch(() => []);
  if (kept?.hash === hash && cards.some(({ id }) => id === kept.id)) return kept.id;
  const file = await fetchReplay(link, signal);
  const id = await keepWholePart(await inWorker((jobs) => jobs.readReplay(file), signal));
  rememberRoom(link, { replay: { id, hash } });
  return id;
}
