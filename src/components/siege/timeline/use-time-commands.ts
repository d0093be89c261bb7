import { RotateCcw, SkipBack, SkipForward } from 'lucide-react';
import { turningPoints } from '../../../engine/siege/analysis/turning-points';
import type { BattleEvent } from '../../../engine/siege/model/event';
import { SPEEDS, type SiegeSource } from '../../../feed/source';
import { useCommands, type UiCommand } from '../../ui/commands';
import { goToEvent, secondAfter } from '../go-to-event';

const NUDGE_SECONDS = 10;

/** Registers the time commands, and returns those that have a button. */
export function useTimeCommands(source: SiegeSource): UiCommand[] {
  const { seek, setPlaying, setSpeed, status, frame } = source;
  const now = (): number => status.value.awaitedSecond ?? frame.value?.second ?? 0;
  const points = (): BattleEvent[] => turningPoints(status.value.field, status.value.events);
  const back = (): void => {
    const { playing, speed } = status.value;
    // While it plays, the turning point that has only just gone by is passed over.
    const point = points().findLast(
      (it) => secondAfter(source, it) < now() - (playing ? speed : 0),
    );
    return point ? goToEvent(source, point) : seek?.(0);
  };
  const on = (): void => {
    const point = points().find((it) => secondAfter(source, it) > now());
    return point ? goToEvent(source, point) : seek?.(status.value.knownSeconds);
  };
  const shift = (key?: string): void => {
    const next = SPEEDS[SPEEDS.indexOf(status.value.speed) + (key === ']' ? 1 : -1)];
    if (next) setSpeed?.(next);
  };
  const enabled = Boolean(seek);
  const skips: UiCommand[] = [
    { label: 'To the start', icon: RotateCcw, keys: ['home'], enabled, run: () => seek?.(0) },
    {
      label: 'Previous turning point',
      icon: SkipBack,
      keys: ['p'],
      enabled,
      run: back,
    },
    {
      label: 'Next turning point',
      icon: SkipForward,
      keys: ['n'],
      enabled,
      run: on,
    },
  ];
  useCommands('Time', [
    {
      label: 'Play or pause',
      keys: ['space'],
      enabled: Boolean(setPlaying),
      run: () => setPlaying?.(!status.value.playing),
    },
    { label: 'Slower, faster', keys: ['[', ']'], enabled: Boolean(setSpeed), run: shift },
    {
      label: `Back or forward ${NUDGE_SECONDS} seconds`,
      keys: [',', '.'],
      enabled,
      run: (key) => seek?.(now() + (key === '.' ? NUDGE_SECONDS : -NUDGE_SECONDS)),
    },
    ...skips,
  ]);
  return skips;
}
