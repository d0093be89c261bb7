import { isIPv4 } from 'node:net';
import { InvalidArgumentError } from 'commander';
import { isLoopback } from '../../../server/http/guard';
import { isPlainPort, PLAIN_PORTS, type Address } from '../../../server/tap/relay/address';

/** The original client refuses 127.0.0.1. The port is clear of those of a game server on the same computer. */
export const DEFAULT_LISTEN: Address = { host: '127.127.127.127', port: 44_410 };

function readAddress(text: string, lowestPort: number, example: string): Address {
  const [, host, port] = /^([\w.-]+):(\d{1,5})$/.exec(text.trim()) ?? [];
  if (!host || Number(port) < lowestPort || Number(port) > 65_535)
    throw new InvalidArgumentError(`It must be HOST:PORT, such as ${example}.`);
  if (/^[\d.]+$/.test(host) && !isIPv4(host))
    throw new InvalidArgumentError('An IP address is four numbers from 0 to 255.');
  return { host: host.toLowerCase(), port: Number(port) };
}

export function connectServerAddress(text: string): Address {
  return readAddress(text, 1, 'mu.example:44405 (MuMain usually takes port 44406)');
}

export function listenAddress(text: string): Address {
  const { host, port } = readAddress(text, 0, '127.127.127.127:44410, on loopback');
  if (isLoopback(host)) return { host: host === 'localhost' ? '127.0.0.1' : host, port };
  throw new InvalidArgumentError(
    'The relay carries your login, so it listens on loopback only: an address that starts with 127.',
  );
}

export function startLine({ host, port }: Address): string {
  return `main.exe connect /u${host} /p${port}`;
}

export function caveatsOf({ host, port }: Address): string[] {
  const caveats = [];
  if (host === '127.0.0.1')
    caveats.push(`The original client refuses ${host}. To use it, leave out --listen.`);
  if (!isPlainPort(port))
    caveats.push(`MuMain needs a --listen port from ${PLAIN_PORTS.first} to ${PLAIN_PORTS.last}.`);
  return caveats;
}
