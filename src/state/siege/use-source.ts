import { useSyncExternalStore } from 'react';
import { Signal } from '../../feed/signal';
import type { Frame, SiegeSource, SourceStatus } from '../../feed/source';

const SAMPLE_MS = 250;

/** One for each source, so that all panels render together. It lives as long as the source does. */
const samples = new WeakMap<SiegeSource, Signal<Frame | undefined>>();

function sampleOf(source: SiegeSource): Signal<Frame | undefined> {
  const known = samples.get(source);
  if (known) return known;
  const sample = new Signal(source.frame.value);
  let isResting = false;
  const take = (): void => {
    const { value } = source.frame;
    // The frame is cleared when the map changes. Pass that on at once, or the old view would be drawn on the new map.
    if (value === sample.value || (isResting && value && source.status.value.playing)) return;
    sample.set(value);
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      take();
    }, SAMPLE_MS);
  };
  source.frame.subscribe(take);
  samples.set(source, sample);
  return sample;
}

/** Reads the source's frame a few times a second. Renders only when the result changes. */
export function useFrameOf<T>(source: SiegeSource, read: (frame: Frame | undefined) => T): T {
  const sample = sampleOf(source);
  return useSyncExternalStore(sample.subscribe, () => read(sample.value));
}

export function useFrame(source: SiegeSource): Frame | undefined {
  return useFrameOf(source, (frame) => frame);
}

export function useStatus<Key extends keyof SourceStatus>(
  { status }: SiegeSource,
  key: Key,
): SourceStatus[Key] {
  return useSyncExternalStore(status.subscribe, () => status.value[key]);
}
