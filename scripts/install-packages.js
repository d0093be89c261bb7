// Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
const stamp = join(folder, 'node_modules', '.installed-lock');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // No package needs its install script, and `prepare` would build the app a second time.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: folder,
    stdio: 'inherit',
  });
  writeFileSync(stamp, lock);
}
