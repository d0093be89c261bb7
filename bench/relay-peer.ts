import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';

// The least that a relay can do: whatever one client sends goes to all.
const server = createServer();
if (process.argv[2] === 'ws') {
  const sockets = new WebSocketServer({ server });
  sockets.on('connection', (sender) =>
    sender.on('message', (bytes) => {
      for (const socket of sockets.clients) socket.send(bytes);
    }),
  );
} else {
  const io = new Server(server);
  io.on('connection', (sender) => sender.on('order', (bytes) => io.emit('order', bytes)));
}
await once(server.listen(0, '127.0.0.1'), 'listening');
process.send!((server.address() as AddressInfo).port);
process.on('disconnect', () => process.exit());
