import { Pause, Play, RotateCcw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { LESS_MOTION } from '../../../canvas/less-motion';
import { formatClock } from '../../../engine/siege/time';
import type { SiegeSource } from '../../../feed/source';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { IconButton } from '../../ui/Button';
import { useCommands } from '../../ui/commands';
import styles from './Briefing.module.css';

/** In seconds of the battle. A longer phase plays faster. */
const LONG_PHASE = 150;

interface PhasePlayerProps {
  source: SiegeSource;
  start: number;
  /** Where the next phase begins, as far as is known. */
  end: number;
}

/** Plays the battle from a phase's start, and stops at its end. Give it a new `key` for each phase. */
export function PhasePlayer({ source, start, end }: PhasePlayerProps): ReactNode {
  const playing = useStatus(source, 'playing');
  const second = useFrameOf(source, (frame) => Math.floor(frame?.second ?? 0));
  const isOver = second >= end - 1;
  useEffect(() => {
    source.seek?.(start);
    source.setPlaying?.(!LESS_MOTION.matches);
    return () => source.setPlaying?.(false);
  }, [source, start]);
  useEffect(() => {
    source.setSpeed?.(end - start > LONG_PHASE ? 16 : 4);
    let before = Infinity;
    return source.frame.subscribe(() => {
      const now = source.frame.value?.second ?? 0;
      // A late frame of the phase that was shown before is no reason to stop.
      const hasCrossed = before < end && now >= end;
      before = now;
      if (!hasCrossed) return;
      source.setPlaying?.(false);
      source.seek?.(end);
    });
  }, [source, start, end]);

  const toggle = (): void => {
    if (isOver && !playing) source.seek?.(start);
    source.setPlaying?.(!playing);
  };
  useCommands('Time', [{ label: 'Play or pause', keys: ['space'], run: toggle }]);
  const [label, icon] = playing
    ? ['Pause', Pause]
    : isOver
      ? ['Play again', RotateCcw]
      : ['Play', Play];
  return (
    <div className={styles.player}>
      <IconButton icon={icon} label={label} onClick={toggle} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={formatClock(second)}
        min={start}
        max={end}
        value={second}
        onChange={({ target }) => source.seek?.(target.valueAsNumber)}
      />
      <span data-testid="clock">{formatClock(second)}</span>
    </div>
  );
}
