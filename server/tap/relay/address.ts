export interface Address {
  host: string;
  port: number;
}

/** MuMain speaks plainly to these ports and enciphers for all others: a connect port lies inside, a game port outside. */
export const PLAIN_PORTS = { first: 44_288, last: 44_543 };

export function isPlainPort(port: number): boolean {
  return port >= PLAIN_PORTS.first && port <= PLAIN_PORTS.last;
}

export function formatAddress({ host, port }: Address): string {
  return `${host}:${port}`;
}
