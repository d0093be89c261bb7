import { useSyncExternalStore } from 'react';
import { memoised } from '../../engine/memoised';
import { Signal } from '../../feed/signal';
import type { Frame, SiegeSource, SourceStatus } from '../../feed/source';

const SAMPLE_MS = 250;
const HECTIC = { players: 500, speed: 4 };
const KEEPS_ONE_IN = 3;

interface Samples {
  quick: Signal<Frame | undefined>;
  /** Skips some while a large or fast battle plays, when labels and figures could not be read anyway. */
  calm: Signal<Frame | undefined>;
}

/** One for each source, so that all panels render together. */
const samplesOf = memoised((source: SiegeSource): Samples => {
  const quick = sampled(source);
  return { quick, calm: thinned(source, quick) };
});

function sampled({ frame, status }: SiegeSource): Samples['quick'] {
  const sample = new Signal(frame.value);
  let isResting = false;
  const take = (): void => {
    const { value } = frame;
    // The frame is cleared when the map changes. Pass that on at once, or the old view would be drawn on the new map.
    if (value === sample.value || (isResting && value && status.value.playing)) return;
    sample.set(value);
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      take();
    }, SAMPLE_MS);
  };
  frame.subscribe(take);
  return sample;
}

function thinned({ status }: SiegeSource, quick: Samples['quick']): Samples['calm'] {
  const calm = new Signal(quick.value);
  let skipped = 0;
  const take = (): void => {
    const [frame, { playing, speed }] = [quick.value, status.value];
    const isHectic =
      playing && frame && (speed > HECTIC.speed || frame.players.x.length > HECTIC.players);
    if (isHectic && calm.value && ++skipped < KEEPS_ONE_IN) return;
    skipped = 0;
    calm.set(frame);
  };
  quick.subscribe(take);
  status.subscribe(() => status.value.playing || take());
  return calm;
}

/** Reads the source's frame a few times a second. Renders only when the result changes. */
export function useFrameOf<T>(source: SiegeSource, read: (frame: Frame | undefined) => T): T {
  const { quick } = samplesOf(source);
  return useSyncExternalStore(quick.subscribe, () => read(quick.value));
}

/** The whole frame, which renders the caller at each sample, and so is sampled less often. */
export function useFrame(source: SiegeSource): Frame | undefined {
  const { calm } = samplesOf(source);
  return useSyncExternalStore(calm.subscribe, () => calm.value);
}

export function useStatus<Key extends keyof SourceStatus>(
  { status }: SiegeSource,
  key: Key,
): SourceStatus[Key] {
  return useSyncExternalStore(status.subscribe, () => status.value[key]);
}
