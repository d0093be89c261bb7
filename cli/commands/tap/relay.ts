import { lookup } from 'node:dns/promises';
import { join } from 'node:path';
import { systemCause } from '../../../server/system-cause';
import type { PageOptions } from '../../../server/tap/page-server';
import { formatAddress, type Address } from '../../../server/tap/relay/address';
import { Relay } from '../../../server/tap/relay/relay';
import { WatcherProcess } from '../../../server/tap/watcher-process';
import { InputError } from '../../../src/engine/input-error';
import { APP_FOLDER } from '../../files';
import { caveatsOf, startLine } from './addresses';

/** From here on this process only relays. It does not even print, since a terminal can block. */
export async function startRelay(
  connectServer: Address,
  listen: Address,
  page: Omit<PageOptions, 'source'>,
): Promise<void> {
  await checkConnectServer(connectServer, listen);
  const watcher = new WatcherProcess(join(APP_FOLDER, '../cli/tap-watcher.js'));
  const relay = new Relay(connectServer, (event) => watcher.tell(event));
  const local = await relay.listen(listen).catch((error: unknown) => {
    const lacksAlias = (error as NodeJS.ErrnoException).code === 'EADDRNOTAVAIL';
    const advice = lacksAlias
      ? `on macOS, first run: sudo ifconfig lo0 alias ${listen.host}`
      : 'stop the other tap, or choose another --listen';
    throw new InputError(formatAddress(listen), `cannot listen (${systemCause(error)}); ${advice}`);
  });
  const source = {
    connectServer: formatAddress(connectServer),
    startLine: startLine(local),
    caveats: caveatsOf(local),
  };
  const reply = await watcher.start({ ...page, source });
  if (reply.type !== 'failed') return;
  relay.close();
  watcher.stop();
  throw new InputError(reply.source, reply.reason);
}

/** By its name alone: the relay makes no connection that the game has not asked for. */
async function checkConnectServer(connectServer: Address, listen: Address): Promise<void> {
  const name = formatAddress(connectServer);
  const found = await lookup(connectServer.host, { all: true }).catch((error: unknown) => {
    throw new InputError(name, `no server of that name was found (${systemCause(error)})`);
  });
  if (connectServer.port === listen.port && found.some(({ address }) => address === listen.host))
    throw new InputError(name, "is the relay's own address; give the game's connect server");
}
