import type { ReactNode } from 'react';
import type { ServerInfo } from '../../engine/siege/net/live/api';
import { isOwnMachine } from '../../feed/live/address';
import { Notice } from '../ui/Notice';
import { CommandLine } from './CommandLine';

/** Where links to this server start. */
export function baseOfLinks(server?: ServerInfo | null): string {
  const { publicUrl, isOpen, localAddress, port } = server ?? {};
  if (publicUrl) return publicUrl;
  const hasBetterAddress = isOpen && localAddress && isOwnMachine(location);
  return hasBetterAddress ? `http://${localAddress}:${port}/` : location.origin + location.pathname;
}

/** Who can reach this server's links, and how to change that. */
export function Reach({ server }: { server: ServerInfo }): ReactNode {
  const base = new URL(baseOfLinks(server));
  const { port, isOpen, localAddress = 'YOUR-ADDRESS' } = server;
  if (isOpen && !isOwnMachine(base)) {
    return (
      <Notice tone="good" title={`Anyone who can reach ${base.host} can use a room's links.`}>
        Each link is its own password, so give it only to those whom it is for.
        {base.protocol === 'http:' &&
          ' They travel unencrypted: over the internet, put the server behind TLS.'}
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="Only this computer can use a room's links.">
      To open them to a guild on your network, stop the server and start it as below. Copy the links
      after that.
      <CommandLine>{`bastide --host 0.0.0.0 --port ${port} --public-url http://${localAddress}:${port}/`}</CommandLine>
      <p>
        In a checkout, write <code>npm start --</code> for <code>bastide</code>. Over the internet,
        give your public address, and see docs/hosting.md.
      </p>
    </Notice>
  );
}

export function NeedsServer(): ReactNode {
  return (
    <Notice tone="warning" title="Going live needs the Bastide server.">
      No server answers at this page's address. On a computer with Node.js 20 or later, run this in
      a checkout of Bastide, and open the address that it prints:
      <CommandLine>npm start</CommandLine>
      <p>To bring this scenario along, paste its share link there, or drop its file on the page.</p>
    </Notice>
  );
}
