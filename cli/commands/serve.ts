import type { AddressInfo } from 'node:net';
import { Option, type Command } from 'commander';
import { serve } from '../../server/serve';
import { InputError } from '../../src/engine/input-error';
import { APP_FOLDER, systemCause } from '../files';
import { DEFAULT_HOST, DEFAULT_PORT, wholeNumberOption } from '../options';

interface Options {
  host: string;
  port: number;
  publicUrl?: string;
}

/** Serving is what `bastide` does when no command is named. */
export function serveByDefault(program: Command): void {
  program
    .addOption(
      new Option('--port <n>', 'the port; 0 takes any free one')
        .env('PORT')
        .default(DEFAULT_PORT)
        .argParser(wholeNumberOption(0, 65_535)),
    )
    .option('--host <address>', 'the address to listen on', DEFAULT_HOST)
    .option('--public-url <url>', 'the address at which others reach this server')
    .action(async ({ host, port, publicUrl }: Options) => {
      const [word] = program.args;
      if (word) throw new InputError(word, 'is not a command; see bastide --help');
      const server = await serve({ appFolder: APP_FOLDER, host, port }).catch((error: unknown) => {
        const cause = `cannot listen (${systemCause(error)}); choose another --port or --host`;
        throw new InputError(`${host}:${port}`, cause);
      });
      const bound = (server.address() as AddressInfo).port;
      const hostInUrl = host.includes(':') ? `[${host}]` : host;
      console.log(`Bastide is at ${publicUrl ?? `http://${hostInUrl}:${bound}/`}`);
    })
    .allowExcessArguments();
}
