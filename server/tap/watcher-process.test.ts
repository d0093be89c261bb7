import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from '../../test/bastide';
import { until } from '../../test/game-stand-ins';
import { WatcherProcess } from './watcher-process';

test('bytes that the watcher misses leave one gap, before their connection closes', async () => {
  const heard = scratchFile('heard.txt', '');
  const program = `process.on('message', ({ events }) => {
    if (!events) return process.send({ type: 'serving', port: 1 });
    require('node:fs').writeFileSync(${JSON.stringify(heard)}, events.map(({ type }) => type).join());
  });`;
  const watcher = new WatcherProcess(scratchFile('watcher.cjs', program));
  onTestFinished(() => watcher.stop());
  await watcher.start({});
  for (const size of [9_000_000, 1, 1])
    watcher.tell({ type: 'bytes', connection: 1, bytes: new Uint8Array(size) });
  watcher.tell({ type: 'closed', connection: 1 });
  await until(() => readFileSync(heard, 'utf8'));
  expect(readFileSync(heard, 'utf8')).toBe('bytes,gap,closed');
});
