import { Command, Option } from 'commander';
import { formatAddress, type Address } from '../../server/tap/relay/address';
import { readRoomLink } from '../../server/tap/room-link';
import { InputError } from '../../src/engine/input-error';
import { APP_FOLDER } from '../files';
import { DEFAULT_PORT, wholeNumberOption } from '../options';
import { connectServerAddress, DEFAULT_LISTEN, listenAddress } from './tap/addresses';

interface Options {
  listen: Address;
  port: number;
  follow?: string;
  room?: string;
}

export const tapCommand = new Command('tap')
  .description('watch a real siege: relay your game client to its server, or follow an archive')
  .argument('[host:port]', "the game's connect server", connectServerAddress)
  .addOption(
    new Option(
      '--listen <host:port>',
      'the loopback address that the game connects to; the original client refuses 127.0.0.1, and MuMain needs a port from 44288 to 44543',
    )
      .argParser(listenAddress)
      .default(DEFAULT_LISTEN, formatAddress(DEFAULT_LISTEN))
      .conflicts('follow'),
  )
  .option(
    '--port <n>',
    "the page's port; 0 takes any free one",
    wholeNumberOption(0, 65_535),
    DEFAULT_PORT + 1,
  )
  .option(
    '--follow <folder>',
    "follow an operator's .mucap archive, in place of relaying: a folder of parts, or of one folder for each login",
  )
  .option('--room <link>', "feed a room for the night, by its commander's link")
  .action(async (connectServer: Address | undefined, { listen, port, follow, room }: Options) => {
    if (room !== undefined) readRoomLink(room);
    const page = { port, room, appFolder: APP_FOLDER };
    // Loaded here, so that no other command pays for sockets.
    if (connectServer && follow === undefined)
      return (await import('./tap/relay')).startRelay(connectServer, listen, page);
    if (follow && !connectServer)
      return (await import('./tap/follow')).startFollowing(follow, page);
    throw new InputError('tap', "needs either the connect server's HOST:PORT or --follow FOLDER");
  });
