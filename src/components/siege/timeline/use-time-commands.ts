import { RotateCcw, SkipBack, SkipForward } from 'lucide-react';
import { SPEEDS, type SiegeSource } from '../../../feed/source';
import { useCommands, type Command } from '../../ui/commands';
import { isMilestone } from './milestones';

const NUDGE_SECONDS = 10;

/** Registers the time commands, and returns those that have a button. */
export function useTimeCommands(source: SiegeSource): Command[] {
  const { seek, setPlaying, setSpeed, status, frame } = source;
  const now = (): number => status.value.awaitedSecond ?? frame.value?.second ?? 0;
  // Seeks to just after each event, so that the map shows its result.
  const milestones = (): number[] =>
    status.value.events.filter(isMilestone).map(({ second }) => second + 1);
  const shift = (key?: string): void => {
    const next = SPEEDS[SPEEDS.indexOf(status.value.speed) + (key === ']' ? 1 : -1)];
    if (next) setSpeed?.(next);
  };
  const enabled = Boolean(seek);
  const skips: Command[] = [
    { label: 'To the start', icon: RotateCcw, keys: ['home'], enabled, run: () => seek?.(0) },
    {
      label: 'Previous event',
      icon: SkipBack,
      keys: ['p'],
      enabled,
      run: () =>
        seek?.(milestones().findLast((second) => second < now() - status.value.speed) ?? 0),
    },
    {
      label: 'Next event',
      icon: SkipForward,
      keys: ['n'],
      enabled,
      run: () => seek?.(milestones().find((second) => second > now()) ?? status.value.knownSeconds),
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
      label: `Back or on ${NUDGE_SECONDS} seconds`,
      keys: [',', '.'],
      enabled,
      run: (key) => seek?.(now() + (key === '.' ? NUDGE_SECONDS : -NUDGE_SECONDS)),
    },
    ...skips,
  ]);
  return skips;
}
