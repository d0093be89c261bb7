import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { EXIT_STOPPED, warn } from './options';
import { showProgress } from './progress';

const controller = new AbortController();

/** Aborted by Ctrl-C during `untilCtrlC`. */
export const ctrlC: AbortSignal = controller.signal;
// Each core waits on it.
setMaxListeners(0, ctrlC);

/** For work on the main thread, which must wait now and then for Ctrl-C to be heard. */
export function pauseForCtrlC(): Promise<void> {
  return setImmediate(undefined, { signal: ctrlC });
}

/** The search's result, or undefined if Ctrl-C stopped it. The caller then prints its best so far. */
export async function untilCtrlC<Result>(
  search: () => Promise<Result>,
): Promise<Result | undefined> {
  const stop = (): void => controller.abort();
  process.on('SIGINT', stop);
  try {
    return await search();
  } catch (error) {
    if (!ctrlC.aborted) throw error;
    showProgress('');
    warn('Stopped early. This is the best so far.');
    process.exitCode = EXIT_STOPPED;
    return undefined;
  } finally {
    // npm passes the signal on, so one Ctrl-C may come twice.
    if (!ctrlC.aborted) process.off('SIGINT', stop);
  }
}
