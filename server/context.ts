import type { ReadDataFile } from '../src/engine/data/tables';
import type { Limits } from './limits';
import type { Store } from './store/store';

/** What all rooms of a server share. */
export interface ServerContext {
  store: Store;
  limits: Limits;
  /** The server's own game data. */
  readData: ReadDataFile;
  /** Holds the bundles of battle-worker.ts and rules-worker.ts. */
  workerFolder: string;
  /** Milliseconds since 1970. */
  now: () => number;
  /** Never give it a token. */
  log: (error: unknown) => void;
}
