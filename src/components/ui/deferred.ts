import { lazy, type ComponentType } from 'react';

/**
 * A component that the first screen can do without. Its script is fetched at the first sign of a
 * user, so it is there before it is asked for, and still there if the server has gone by then.
 */
export function deferred<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const fetchEarly = (): void => void load().catch(() => undefined);
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, fetchEarly, { once: true });
  }
  return lazy(async () => ({ default: await load() })) as ComponentType<Props>;
}
