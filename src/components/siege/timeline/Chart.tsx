import { memo, type ReactNode } from 'react';
import { PLAYER_LOOKS } from '../../../art/siege/looks';
import { sumOf } from '../../../engine/lists';
import { STRENGTH_SAMPLE_SECONDS } from '../../../engine/siege/rehearsal/strengths';
import type { SiegeSource } from '../../../feed/source';
import { useStatus } from '../../../state/siege/use-source';
import { isMilestone, MILESTONES } from './milestones';
import styles from './Timeline.module.css';

const MOST_POINTS = 160;
/** How many points' worth of samples each one averages. */
const SMOOTHING = 4;
/** The chart's foot is this share of the fewest ever alive, or most battles would be flat lines. */
const FLOOR_SHARE = 0.8;
const DASHES = [undefined, undefined, '5 3', '2 3'];

/** Means over even stretches, since respawn waves would turn the samples themselves into a saw. */
function pointsOf(strengths: number[][], alliance: number, seconds: number): string {
  const stride = Math.ceil(seconds / STRENGTH_SAMPLE_SECONDS / MOST_POINTS);
  const points: string[] = [];
  for (let first = 0; first < strengths.length; first += stride) {
    const stretch = strengths.slice(Math.max(first - SMOOTHING * stride + 1, 0), first + 1);
    const mean = sumOf(stretch, (alive) => alive[alliance]!) / stretch.length;
    points.push(`${first * STRENGTH_SAMPLE_SECONDS},${-Math.round(10 * mean) / 10}`);
  }
  return points.join(' ');
}

/** Each alliance's living over time, under a mark for each fall and capture. */
export const Chart = memo(function Chart({ source }: { source: SiegeSource }): ReactNode {
  const strengths = useStatus(source, 'strengths');
  const seconds = useStatus(source, 'seconds');
  const events = useStatus(source, 'events');
  const most = Math.max(1, ...(strengths[0] ?? []));
  const fewest = strengths.reduce((least, alive) => Math.min(least, ...alive), most);
  const floor = Math.floor(fewest * FLOOR_SHARE);
  return (
    <div className={styles.chart} aria-hidden>
      <svg viewBox={`0 ${-most} ${seconds} ${most - floor}`} preserveAspectRatio="none">
        {strengths[0]?.map((_, alliance) => (
          <polyline
            key={alliance}
            points={pointsOf(strengths, alliance, seconds)}
            stroke={PLAYER_LOOKS[alliance]!.colour}
            strokeDasharray={DASHES[alliance]}
          />
        ))}
      </svg>
      {events.filter(isMilestone).map((event, index) => {
        const Icon = MILESTONES[event.kind]!;
        const { colour } = PLAYER_LOOKS[event.alliance ?? 0]!;
        const style = { left: `${(100 * event.second) / seconds}%`, color: colour };
        return (
          <span key={index} style={style} data-testid="milestone">
            <Icon />
          </span>
        );
      })}
    </div>
  );
});
