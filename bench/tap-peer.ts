import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { WebSocket } from 'ws';

const VIEWERS = 10;
const [role, target = ''] = process.argv.slice(2);

if (role === 'pipe') {
  // The least that a relay can do.
  const server = createServer({ noDelay: true }, (client) => {
    client.pipe(connect({ host: '127.0.0.1', port: Number(target), noDelay: true })).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.send!((server.address() as AddressInfo).port);
} else {
  // Asked, they say how many bytes the last of them has had. The first never reads.
  const viewers = Array.from({ length: VIEWERS }, () => new WebSocket(target));
  await Promise.all(viewers.map((viewer) => once(viewer, 'open')));
  viewers[0]!.pause();
  let bytes = 0;
  viewers.at(-1)!.on('message', (frame: Buffer) => (bytes += frame.length));
  process.on('message', () => process.send!(bytes)).send!(bytes);
}
process.on('disconnect', () => process.exit());
