import type { ReactNode } from 'react';
import type { CostChange } from '../../engine/drafts/impact/building-costs';
import { isSame } from '../../engine/same';
import { formatNumber } from '../../engine/words';
import styles from './CostCurve.module.css';

const [WIDTH, HEIGHT] = [280, 190];
const PLOT = { left: 24, right: WIDTH - 24, top: 20, bottom: HEIGHT - 38 };
/** More figures than this would run into each other. */
const MOST_LABELS = 6;

/** A building's gold at each city rank. The old curve is dashed, and shown only if it differs. */
export function CostCurve({ name, before, after }: CostChange): ReactNode {
  const old = isSame(before, after) ? [] : before;
  const ranks = Math.max(old.length, after.length);
  const most = Math.max(1, ...old, ...after);
  const x = (index: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, ranks - 1);
  const y = (gold: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * gold) / most;
  const pointsOf = (curve: number[]): string =>
    curve.map((gold, index) => `${x(index)},${y(gold)}`).join(' ');
  const isLabelled = (index: number): boolean =>
    (after.length - 1 - index) % Math.ceil(ranks / MOST_LABELS) === 0;
  const inWords = (curve: number[]): string => curve.map(formatNumber).join('; ');
  const label = `${name}, gold at each city rank: ${inWords(after)}${old.length > 0 ? `. Before: ${inWords(old)}` : ''}`;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the chart is drawn in place
    <svg className={styles.chart} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <line x1={PLOT.left} x2={PLOT.right} y1={PLOT.bottom} y2={PLOT.bottom} />
      <polyline className={styles.before} points={pointsOf(old)} />
      <polyline className={styles.after} points={pointsOf(after)} />
      {after.map((gold, index) => (
        <g key={index}>
          <circle cx={x(index)} cy={y(gold)} r={3} />
          {isLabelled(index) && (
            <>
              <text className={styles.gold} x={x(index)} y={y(gold) - 8}>
                {formatNumber(gold)}
              </text>
              <text x={x(index)} y={PLOT.bottom + 15}>
                {index + 1}
              </text>
            </>
          )}
        </g>
      ))}
      <text x={WIDTH / 2} y={HEIGHT - 6}>
        City rank{old.length > 0 && ' · dashed: before'}
      </text>
    </svg>
  );
}
