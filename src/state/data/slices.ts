/** The page gets a turn this often, so that it never freezes. */
const SLICE_MS = 40;

/** Does the work for each item, and yields how many are done after each slice of time and at the end. */
export async function* inSlices<Item>(
  items: readonly Item[],
  work: (item: Item, index: number) => void,
): AsyncGenerator<number> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [index, item] of items.entries()) {
    work(item, index);
    if (performance.now() < sliceEnd) continue;
    yield index + 1;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MS;
  }
  yield items.length;
}

/** For work that is no list: awaited between its steps. It throws once the signal is aborted. */
export function pauser(signal: AbortSignal): () => Promise<void> {
  let sliceEnd = 0;
  return async () => {
    if (performance.now() >= sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal.throwIfAborted();
  };
}
