import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Runs the built command, as a user would. */
export function bastide(...words) {
  return bastideWith({}, ...words);
}

export function bastideWith(options, ...words) {
  const run = spawnSync('node', ['dist/cli/bastide.js', ...words], {
    encoding: 'utf8',
    ...options,
  });
  return { ...run, json: () => JSON.parse(run.stdout) };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bastide-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
