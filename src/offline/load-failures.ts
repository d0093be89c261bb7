const failures = new WeakSet<Error>();

/** Notes each script or style sheet that cannot be fetched, and puts its error in plain words. */
export function explainLoadFailures(): void {
  window.addEventListener('vite:preloadError', ({ payload: error }) => {
    console.error(error.message);
    error.message = 'A part of Bastide did not load. Check the network, then reload the page.';
    failures.add(error);
  });
}

export function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}

/**
 * A page never fetches a failed script or style sheet again, so only a reload mends it.
 * With no network, a reload would swap the screens that still work for the browser's error page.
 */
export async function reloadIfReachable(): Promise<void> {
  const answer = await fetch('./', { cache: 'no-store' }).catch(() => undefined);
  if (!answer?.ok) throw new Error('Bastide still cannot reach its site. Check the network.');
  location.reload();
}
