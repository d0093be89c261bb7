import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { refuseOversize } from '../../engine/documents/json';
import type { MessageOf } from '../../engine/live/messages';
import { CAPTURE_MEGABYTES } from '../../engine/protocol/stream';
import type { Recording } from '../../engine/recording/recording-file';
import { bareStage, type Stage } from '../../engine/recording/stage';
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
import { fetchReplaySource } from './server';

const queryKey = ['recordings'];

export function useRecordingCards(): UseQueryResult<RecordingCard[]> {
  return useQuery({ queryKey, queryFn: readCards, staleTime: 0, gcTime: 0 });
}

export function recordingPath(id: string): string {
  return `/live/recording/${id}`;
}

/** A feed with no map of its own is drawn on the user's terrain, if they have imported one. */
export async function fetchBareStage(): Promise<Stage> {
  return bareStage(await fetchGameData(), (await readKeptTerrain()) ?? undefined);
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

/** Takes a recording or a raw capture, and gives its id. */
export async function importRecording(file: File, signal: AbortSignal): Promise<string> {
  refuseOversize(file.name, file.size, CAPTURE_MEGABYTES);
  const { siege } = await fetchGameData();
  return keep(await inWorker((jobs) => jobs.read(siege, file), signal));
}

export async function removeRecording(id: string): Promise<void> {
  const recording = await readStored(id);
  await deleteStored(id);
  await queryClient.invalidateQueries({ queryKey });
  const action = { label: 'Undo', run: () => void keep(recording, id).catch(toastError) };
  toast(`Deleted “${recording.name}”.`, { action });
}

/** Records the host's view of a finished battle, unless this browser has it already, and gives the recording's id. */
export async function makeFullReplay(
  { link, welcome, hash }: { link: string; welcome: MessageOf<'welcome'>; hash: string },
  signal: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<string> {
  const made = knownRoom(link)?.replay;
  const cards = await readCards().catch(() => []);
  if (made?.hash === hash && cards.some(({ id }) => id === made.id)) return made.id;
  const source = await fetchReplaySource(link, signal);
  const replay = await inWorker((jobs) => jobs.replay(source, welcome, proxy(onProgress)), signal);
  if (replay.hash !== hash)
    throw new Error(
      "The replay does not end as the battle did: this page's simulator is not the one that fought it. Update Bastide, or reload the page, and try again.",
    );
  const id = await keep({
    ...replay,
    name: `${welcome.scenario.name}, full replay`,
    madeAt: Date.now(),
  });
  rememberRoom(link, { replay: { id, hash } });
  return id;
}
