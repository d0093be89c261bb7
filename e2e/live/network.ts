import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { WebSocketServer } from 'ws';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** Serves the local `port` under /guild/, as a guild's web server would. */
export async function reverseProxy(port) {
  const inner = ({ url, method, headers }) => ({
    path: url.replace('/guild', ''),
    method,
    headers: { ...headers, host: `127.0.0.1:${port}`, 'x-forwarded-for': '127.0.0.1' },
  });
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url + (request.headers.referer ?? ''));
    const onward = forward({ host: '127.0.0.1', port, ...inner(request) }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('upgrade', (request, socket) => {
    paths.push(request.url);
    const { path, headers } = inner(request);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const onward = connect(port, '127.0.0.1');
    onward.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  const url = `http://127.0.0.1:${await listen(server)}/guild/`;
  return { url, paths, close: () => server.close().closeAllConnections() };
}

/** A socket that says nothing of its own. It sends `bytes` to each client, in frames of five. */
export async function bareSocket(bytes) {
  const server = createServer();
  const sockets = new WebSocketServer({ server });
  const received = [];
  const send = (more) => {
    for (const socket of sockets.clients)
      for (let at = 0; at < more.length; at += 5) socket.send(more.subarray(at, at + 5));
  };
  sockets.on('connection', (socket) => {
    socket.on('message', (frame) => received.push((frame as Buffer).toString('hex')));
    send(bytes);
  });
  const drop = () => sockets.clients.forEach((socket) => socket.terminate());
  const url = `ws://127.0.0.1:${await listen(server)}/`;
  return {
    url,
    received,
    send,
    drop,
    clients: sockets.clients,
    close: () => (drop(), server.close()),
  };
}
