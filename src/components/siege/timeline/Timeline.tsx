import { Pause, Play } from 'lucide-react';
import {
  useLayoutEffect,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { clamp } from '../../../engine/numbers';
import { formatClock } from '../../../engine/siege/time';
import { SPEEDS, type SiegeSource } from '../../../feed/source';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { CommandButton } from '../../ui/Toolbar';
import { Chart } from './Chart';
import { TimelinePreview } from './TimelinePreview';
import styles from './Timeline.module.css';
import { useTimeCommands } from './use-time-commands';

/** The playhead's width in pixels, as in the style sheet. Its middle stops half of it from each end. */
const THUMB = 12;
const SPEED_CHOICES = SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

/** The clock, the strengths and milestones over time, and whatever controls the source offers. */
export function Timeline(props: { source: SiegeSource; children?: ReactNode }): ReactNode {
  const { source, children } = props;
  const { setPlaying, setSpeed } = source;
  const playing = useStatus(source, 'playing');
  const speed = useStatus(source, 'speed');
  const skips = useTimeCommands(source);
  // For the toasts' style. With `:root:has()`, each new element on any screen has the page searched.
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.setAttribute('data-timeline', '');
    return () => root.removeAttribute('data-timeline');
  }, []);
  return (
    <section className={styles.timeline} aria-label="Timeline">
      <div className={styles.controls}>
        {setPlaying && (
          <Button
            variant="primary"
            icon={playing ? Pause : Play}
            aria-label={playing ? 'Pause' : 'Play'}
            className={styles.play}
            onClick={() => setPlaying(!playing)}
          >
            <span className="wide-only">{playing ? 'Pause' : 'Play'}</span>
          </Button>
        )}
        <div className={styles.skips}>
          {source.seek && skips.map((it) => <CommandButton key={it.label} command={it} />)}
        </div>
        <Clock source={source} />
        {children}
        {setSpeed && (
          <Segmented label="Speed" value={speed} options={SPEED_CHOICES} onChange={setSpeed} />
        )}
      </div>
      <div className={styles.track}>
        <Chart source={source} />
        <Scrubber source={source} />
      </div>
    </section>
  );
}

function useSecond(source: SiegeSource): number {
  const shown = useFrameOf(source, (frame) => Math.floor(frame?.second ?? 0));
  return Math.floor(useStatus(source, 'awaitedSecond') ?? shown);
}

function Clock({ source }: { source: SiegeSource }): ReactNode {
  const isAwaited = useStatus(source, 'awaitedSecond') !== undefined;
  return (
    <p className={styles.clock} aria-busy={isAwaited}>
      <strong data-testid="clock">{formatClock(useSecond(source))}</strong>
      <span> / {formatClock(useStatus(source, 'seconds'))}</span>
      {isAwaited && <span className="wide-only"> · simulating…</span>}
    </p>
  );
}

function Scrubber({ source }: { source: SiegeSource }): ReactNode {
  const second = useSecond(source);
  const seconds = useStatus(source, 'seconds');
  const known = useStatus(source, 'knownSeconds');
  const shares = { '--played': second / seconds, '--known': known / seconds } as CSSProperties;
  // The frame that was sought takes a moment, and the thumb must not spring back meanwhile.
  const [sought, setSought] = useState<{ from: number; to: number }>();
  if (sought && sought.from !== second) setSought(undefined);
  const [hovered, setHovered] = useState<number>();
  const hover = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setHovered(clamp((clientX - left - THUMB / 2) / (width - THUMB), 0, 1));
  };
  return (
    <div
      className={styles.scrubber}
      style={shares}
      onPointerMove={hover}
      onPointerLeave={() => setHovered(undefined)}
    >
      {hovered !== undefined && <TimelinePreview source={source} share={hovered} />}
      <progress className="visually-hidden" aria-label="Known so far" value={known} max={seconds} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={formatClock(second)}
        max={seconds}
        value={sought?.to ?? second}
        disabled={!source.seek}
        onChange={({ target }) => {
          setSought({ from: second, to: target.valueAsNumber });
          source.seek?.(target.valueAsNumber);
        }}
      />
    </div>
  );
}
