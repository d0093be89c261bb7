import { constants, setPriority } from 'node:os';
import { InputError } from '../../src/engine/input-error';
import { servePage, type PageOptions } from './page-server';
import { SiegeWatch } from './siege-watch';
import type { FromWatcher, ToWatcher } from './watcher-process';

// The program that WatcherProcess runs.
const watch = new SiegeWatch();

function answer(reply: FromWatcher): void {
  if (process.connected) process.send!(reply);
}

async function start(options: PageOptions, isRestart: boolean): Promise<void> {
  try {
    const { port } = await servePage(options, watch, (link) => answer({ type: 'room', link }));
    if (isRestart) watch.report('The map met a fault and began again. The game was not touched.');
    answer({ type: 'serving', port });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answer({ type: 'failed', source: error.source, reason: error.reason });
  }
}

process.on('message', (message: ToWatcher) => {
  if (message.type === 'start') return void start(message.options, message.isRestart);
  for (const event of message.events) watch.take(event);
  watch.publish();
  answer({ type: 'taken' });
});
process.on('disconnect', () => process.exit());

// On a busy computer, the game and the relay go first.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
