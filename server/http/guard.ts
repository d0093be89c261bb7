import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Where the server listens, and where others reach it. */
export interface ServerAddress {
  host: string;
  publicUrl?: string;
}

export function localAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((entry) => entry?.family === 'IPv4' && !entry.internal)?.address;
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

export function isOpenToOthers({ host, publicUrl }: ServerAddress): boolean {
  return publicUrl !== undefined || !isLoopback(host);
}

/** Why the request is not for this server or not from its pages, if so. */
export function whyForbidden(
  address: ServerAddress,
  { headers }: IncomingMessage,
): string | undefined {
  const { host = '', origin } = headers;
  const publicUrl = URL.parse(address.publicUrl ?? '');
  const asked = URL.parse(`http://${host}`);
  const name = asked?.hostname.replace(/^\[(.*)\]$/, '$1') ?? '';
  // A page elsewhere can point a name of its own at this machine, but it cannot be at our address.
  const isOurName =
    isIP(name) > 0 || ['localhost', address.host.toLowerCase(), publicUrl?.hostname].includes(name);
  const isForwarded = 'x-forwarded-for' in headers || 'forwarded' in headers;
  if (!isOurName || (isForwarded && !isOpenToOthers(address)))
    return 'Bastide does not know this address. Start it with --public-url and the address.';
  const isOurPage =
    origin === undefined || origin === publicUrl?.origin || URL.parse(origin)?.host === asked?.host;
  return isOurPage ? undefined : "Only this server's own pages may use it.";
}
