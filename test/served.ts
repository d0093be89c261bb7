import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the built command as a process of its own. The caller must `kill` it. */
export async function spawnServer(words, { nodeOptions = [], launcher = [] } = {}) {
  const [program, ...rest] = [...launcher, process.execPath, ...nodeOptions];
  const child = spawn(program, [...rest, 'dist/cli/bastide.js', ...words]);
  let output = '';
  const exited = once(child, 'exit');
  child.stderr.on('data', (text) => (output += text));
  child.stdout.on('data', (text) => (output += text));
  await Promise.race([once(child.stdout, 'data'), exited]);
  if (child.exitCode !== null) throw new Error(output);
  return {
    pid: child.pid,
    port: Number(/127\.0\.0\.1:(\d+)/.exec(output)?.[1]),
    output: () => output,
    kill: (signal = 'SIGKILL') => (child.kill(signal), exited),
  };
}
