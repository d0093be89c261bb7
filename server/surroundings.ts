import type { Limits } from './limits';
import type { Store } from './store/store';

/** What all rooms of a server share. */
export interface Surroundings {
  store: Store;
  limits: Limits;
  /** The bundle of battle-worker.ts. */
  workerFile: string | URL;
  /** Milliseconds since 1970. */
  now: () => number;
  /** Never give it a token. */
  log: (error: unknown) => void;
}
