import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { writeHeader } from '../../src/engine/siege/net/recording/recording-file';
import type { AnyRoom } from '../rooms';
import { RefusedRequest } from '../../src/engine/siege/net/live/requests';

/** The recording of a room's finished battle, a chunk at a time. Throws a RefusedRequest if there is none. */
export function replayOf({
  id,
  state,
  rules,
  storage,
  context,
}: AnyRoom): AsyncIterable<Uint8Array> {
  const { store, now } = context;
  if (state.real)
    throw new RefusedRequest('A real siege has no full replay. Each viewer has its own recording');
  if (!state.battle?.ending)
    throw new RefusedRequest('The full replay comes when the battle is over');
  storage.catchUp();
  const ids = store.battles.replayChunkIds(id);
  if (ids.length === 0)
    throw new RefusedRequest(
      'This battle has its report but no replay, because the server that fought it recorded none',
    );
  async function* parts(): AsyncIterable<Uint8Array> {
    yield writeHeader({ name: `${rules.scenario.name}, full replay`, madeAt: now() }, ids.length);
    for (const chunkId of ids) {
      await yieldToOthers();
      const chunk = store.battles.replayChunk(chunkId);
      if (!chunk) throw new RefusedRequest('The room has moved on to its next battle');
      yield chunk;
    }
  }
  return parts();
}
