/** Each folder of examples, and what its index leaves off their names. A host may add or remove some. */
const EXAMPLES = { 'data/plans/': '', 'data/scenarios/': '.scenario.json' };
const PAGE = 'index.html';

export async function fetchFile(path: string): Promise<Response> {
  // Only the bundler's files have a content hash in their names, and so cannot be stale.
  const cache = path.startsWith('assets/') ? 'default' : 'no-cache';
  const response = await fetch(path, { cache, priority: 'low' });
  if (!response.ok) throw new Error(`${path} cannot be fetched (HTTP ${response.status})`);
  // Read at once, since an unread body holds one of the browser's few connections to the host.
  return new Response(await response.blob(), response);
}

async function examplesIn([folder, ending]: [string, string]): Promise<string[]> {
  const names: string[] = await (await fetchFile(`${folder}index.json`)).json();
  return names.map((name) => folder + name + ending);
}

/** Every file of a release by its address, or a failure: never a part of one, or parts of two. */
export async function fetchRelease(built: string[]): Promise<Map<string, Response>> {
  const examples = await Promise.all(Object.entries(EXAMPLES).map(examplesIn));
  // Some hosts redirect index.html to its folder.
  const paths = [...built.map((path) => (path === PAGE ? './' : path)), ...examples.flat()];
  const files = new Map(
    await Promise.all(paths.map(async (path) => [path, await fetchFile(path)] as const)),
  );

  const page = await files.get('./')!.clone().text();
  const isOurPage = page.match(/assets\/[\w.-]+/g)?.every((asset) => files.has(asset));
  // Some hosts answer with a page for any file that they lack.
  const isStandIn = ([path, { headers }]: [string, Response]): boolean =>
    path !== './' && headers.get('Content-Type')?.startsWith('text/html') === true;
  if (!isOurPage || [...files].some(isStandIn)) throw new Error('The release is not all uploaded');
  return files;
}
