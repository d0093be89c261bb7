import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ArchiveFollower } from '../../../server/tap/archive-follower';
import { servePage, type PageOptions } from '../../../server/tap/page-server';
import { SiegeWatch } from '../../../server/tap/siege-watch';
import { InputError } from '../../../src/engine/input-error';

const POLL_MS = 250;

/** Runs until it is stopped. What cannot be read at the start is refused; later it is reported, and may mend. */
export async function startFollowing(
  folder: string,
  page: Omit<PageOptions, 'source'>,
): Promise<void> {
  const watch = new SiegeWatch();
  const follower = new ArchiveFollower(folder, watch);
  if (!(await follower.readOn()))
    watch.report(`${folder} holds no capture yet: no file in it ends in .mucap.`);
  await servePage({ ...page, source: { folder: resolve(folder) } }, watch);
  let fault: string | undefined;
  for (;;) {
    await sleep(POLL_MS);
    try {
      await follower.readOn();
      if (fault && watch.status.problem === fault && !follower.hasFailed) watch.report(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      watch.report((fault = `${error.message}.`));
    }
  }
}
