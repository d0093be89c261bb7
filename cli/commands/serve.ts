import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../src/engine/input-error';
import { APP_FOLDER } from '../files';
import { systemCause } from '../../server/system-cause';
import { dataFolder } from '../data-folder';
import { DEFAULT_HOST, DEFAULT_PORT, wholeNumberOption } from '../options';

interface Options {
  host: string;
  port?: number;
  publicUrl?: string;
  database?: string;
}

const readPort = wholeNumberOption(0, 65_535);

/** Serving is what `bastide` does when no command is named. */
export function serveByDefault(program: Command): void {
  program
    .option(
      '--port <n>',
      `the port; 0 takes any free one (default: PORT, or ${DEFAULT_PORT})`,
      readPort,
    )
    .option('--host <address>', 'the address to listen on', DEFAULT_HOST)
    .option('--public-url <url>', 'the address at which others reach this server', webAddress)
    .addOption(
      new Option('--database <file>', 'where live rooms are kept, or :memory:').env(
        'BASTIDE_DATABASE',
      ),
    )
    .action(async (options: Options) => {
      const [word] = program.args;
      if (word) throw new InputError(word, 'is not a command; see bastide --help');
      await start(options);
    })
    .helpCommand(true)
    .allowExcessArguments();
}

/** Read only when serving: an option's `env` would let a bad PORT stop every command. */
function usualPort(): number {
  try {
    return readPort(process.env.PORT || String(DEFAULT_PORT));
  } catch (error) {
    throw new InputError('PORT', (error as Error).message);
  }
}

async function start(options: Options): Promise<void> {
  const { host, port = usualPort(), publicUrl, database: chosen } = options;
  // Loaded here, so that no other command pays for sockets and SQLite.
  const { IN_MEMORY } = await import('../../server/store/database');
  const { serve } = await import('../../server/serve');
  // Links name the port, so each port has its own rooms, and a random port has none worth keeping.
  const database = chosen || (port === 0 ? IN_MEMORY : join(userFolder(), `rooms-${port}.db`));
  const server = await serve({
    host,
    port,
    publicUrl,
    database,
    key: process.env.BASTIDE_KEY,
    appFolder: APP_FOLDER,
    readData: dataFolder(),
    workerFolder: join(APP_FOLDER, '../cli'),
    log: console.error,
  }).catch((error: unknown) => {
    const { syscall } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
    const cause = `cannot listen (${systemCause(error)}); choose another --port or --host`;
    throw new InputError(`${host}:${port}`, cause);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());

  const hostInUrl = host.includes(':') ? `[${host}]` : host;
  const lines = [
    `Bastide is at ${publicUrl ?? `http://${hostInUrl}:${server.port}/`}`,
    `Live rooms are kept in ${database === IN_MEMORY ? 'memory, until it stops' : resolve(database)}`,
  ];
  if (server.key) {
    const key = server.key === process.env.BASTIDE_KEY ? 'the one in BASTIDE_KEY' : server.key;
    lines.push(`Others can reach this server, so making a room needs its key: ${key}`);
  }
  console.log(lines.join('\n'));
}

function webAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('It must start with https:// or http://.');
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

function userFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), usual), 'bastide');
}
