import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-browser';

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');

if (!findChromium() && isDebianRoot) {
  run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
}
if (!findChromium()) run('playwright install chromium --no-shell');
if (!findChromium()) {
  console.error('No Chromium found. Install one, or set BASTIDE_CHROMIUM to its path.');
  process.exit(1);
}
