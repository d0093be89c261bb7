/// <reference lib="webworker" />
import { checksum } from '../engine/documents/checksum';
import type { Question } from './questions';
import { fetchFile, fetchRelease } from './release';

declare const self: ServiceWorkerGlobalScope & { BUILT_FILES: { url: string }[] };

const built = self.BUILT_FILES;
const paths = built.map(({ url }) => url);
const { scope } = self.registration;
/** Copies of the app under other paths of this site have caches of their own. */
const CACHE_PREFIX = `bastide ${scope} `;
const RELEASE = checksum(new TextEncoder().encode(JSON.stringify(built)));
/** The query in this script's address tells apart the host's edits to one release's data. */
const CACHE = `${CACHE_PREFIX}${RELEASE}${location.search}`;

async function storeRelease(): Promise<void> {
  const files = await fetchRelease(paths);
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([path, response]) => cache.put(path, response)));
}

async function replaceOlderReleases(): Promise<void> {
  await self.clients.claim();
  // A still newer release is filling its cache, and will tidy up in its turn.
  if (self.registration.installing) return;
  const older = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX) && it !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Where a request's answer is stored. Nothing, for all that is not a file of the app: the live API, say. */
function storedPathOf({ method, url }: Request): string | undefined {
  if (method !== 'GET' || !url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') return './';
  return path.startsWith('data/') || paths.includes(path) ? path : undefined;
}

function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

const ANSWERS: Record<Question, () => Promise<boolean>> = {
  async 'has-data-changed'() {
    const requests = await (await caches.open(CACHE)).keys();
    const data = requests.filter(({ url }) => url.startsWith(`${scope}data/`));
    const changes = data.map(async ({ url }) => {
      const [ours, hosts] = await Promise.all([stored(url), fetchFile(url).catch(() => undefined)]);
      return hosts !== undefined && (await hosts.text()) !== (await ours?.text());
    });
    return (await Promise.all(changes)).includes(true);
  },

  /** Only from a lone tab. Any other would be left with old scripts, new data and missing chunks. */
  async 'take-over'() {
    const tabs = await self.clients.matchAll({ includeUncontrolled: true });
    const isAlone = tabs.filter(({ url }) => storedPathOf(new Request(url)) === './').length <= 1;
    if (isAlone) void self.skipWaiting();
    return isAlone;
  },
};

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(replaceOlderReleases()));

self.addEventListener('fetch', (event) => {
  const path = storedPathOf(event.request);
  if (path) event.respondWith(stored(path).then((response) => response ?? fetch(event.request)));
});

self.addEventListener('message', (event) => {
  const answer = ANSWERS[event.data as Question]();
  event.waitUntil(answer.then((isSo) => event.ports[0]!.postMessage(isSo)));
});
