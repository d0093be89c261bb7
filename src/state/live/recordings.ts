import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { refuseOversize } from '../../engine/documents/json';
import { sumOf } from '../../engine/lists';
import { CAPTURE_MEGABYTES } from '../../engine/siege/net/protocol/stream';
import type { OwnPlayers } from '../../engine/siege/net/recording/own-names';
import type { ReadRecording, Recording } from '../../engine/siege/net/recording/recording-file';
import { bareSetup, type FeedSetup } from '../../engine/siege/net/recording/feed-setup';
import { inWorker } from '../../feed/recording/jobs';
import { formatOf } from '../documents/files';
import { describeStorageFailure, newId } from '../documents/storage';
import { queryClient } from '../query-client';
import { fetchGameData } from '../siege/game-data';
import { readKeptTerrain } from '../siege/kept-terrain';
import { toast, toastError } from '../toasts';
import { knownRoom, rememberRoom } from './memory';
import {
  deleteStored,
  holdUnsaved,
  holdUntil,
  readCards,
  readStored,
  writeStored,
  type RecordingCard,
} from './recording-store';
import { fetchReplay } from './server';

/** Past this, checking and storing a recording takes long enough to notice. */
const LARGE_BYTES = 2_000_000;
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

function keepWholePart({ warnings, ...recording }: ReadRecording, id?: string): Promise<string> {
  for (const warning of warnings) toast(`${warning}.`, { tone: 'refusal' });
  return keep(recording, id);
}

/** Gives an id under which the recording plays at once, while `vetted` is stored in its place. */
function keepInBackground(recording: Recording, vetted: Promise<ReadRecording>): string {
  const id = newId();
  holdUntil(
    id,
    recording,
    vetted.then((whole) => keepWholePart(whole, id)),
  ).catch(toastError);
  return id;
}

/** Takes a recording, a raw capture or the parts of a `.mucap`, and gives its id. */
export async function importRecording(files: File[], signal: AbortSignal): Promise<string> {
  const size = sumOf(files, (file) => file.size);
  refuseOversize(files.length > 1 ? 'The capture' : files[0]!.name, size, CAPTURE_MEGABYTES);
  const { siege } = await fetchGameData();
  const read = (until?: AbortSignal): Promise<ReadRecording> =>
    inWorker((jobs) => jobs.read(siege, files), until);
  const file = files[0]!;
  const isLarge = files.length === 1 && size > LARGE_BYTES;
  if (!isLarge || (await formatOf(file)) !== 'bastide-recording')
    return keepWholePart(await read(signal));
  const unvetted = await inWorker((jobs) => jobs.readUnvetted(file.name, file), signal);
  return keepInBackground(unvetted, read());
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
  { link, hash, own }: { link: string; hash: string; own?: OwnPlayers },
  signal: AbortSignal,
): Promise<string> {
  const kept = knownRoom(link)?.replay;
  const cards = await readCards().catch(() => []);
  if (kept?.hash === hash && cards.some(({ id }) => id === kept.id)) return kept.id;
  const file = await fetchReplay(link, signal);
  const replay = await inWorker((jobs) => jobs.readReplay(file, own), signal);
  const id =
    file.size > LARGE_BYTES
      ? keepInBackground(replay, Promise.resolve(replay))
      : await keepWholePart(replay);
  rememberRoom(link, { replay: { id, hash } });
  return id;
}
