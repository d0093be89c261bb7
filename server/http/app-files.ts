import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Sockets may go anywhere, since the viewer also reads other servers' feeds. It opens one only on a click. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "connect-src 'self' ws: wss:",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SAFETY_HEADERS = new Map([
  ['Content-Security-Policy', CONTENT_SECURITY_POLICY],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

export function appFiles(folder: string): RequestListener {
  return sirv(folder, {
    // Looks at the file for each request, since a designer may edit the data while it is served.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only the bundler's files have a content hash in their names.
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
}
