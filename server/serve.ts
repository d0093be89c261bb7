import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface ServeOptions {
  appFolder: string;
  host: string;
  port: number;
}

/** Resolves once the server is listening. */
export async function serve({ appFolder, host, port }: ServeOptions): Promise<Server> {
  const files = sirv(appFolder, {
    etag: true,
    setHeaders(response, path) {
      // Only the bundler's files have a content hash in their names.
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
      response.setHeader('Referrer-Policy', 'no-referrer');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer(files).listen(port, host);
  await once(server, 'listening');
  return server;
}
