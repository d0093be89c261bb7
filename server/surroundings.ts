import type { ReadDataFile } from '../src/engine/data/tables';
import type { Limits } from './limits';
import type { Store } from './store/store';

/** What all rooms of a server share. */
export interface Surroundings {
  store: Store;
  limits: Limits;
  /** The server's own game data. */
  readData: ReadDataFile;
  /** The bundle of battle-worker.ts. */
  workerFile: string | URL;
  /** Milliseconds since 1970. */
  now: () => number;
  /** Never give it a token. */
  log: (error: unknown) => void;
}
