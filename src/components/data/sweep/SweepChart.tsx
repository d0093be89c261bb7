import { useEffect, useRef, type ReactNode } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { knobValueInWords } from '../../../engine/drafts/sweep/knob';
import { unitOf, type Measure } from '../../../engine/drafts/sweep/measures';
import type { SweepQuestion } from '../../../engine/drafts/sweep/sweep-knob';
import { amountInWords, readingInWords } from '../../../engine/drafts/sweep/wording';
import { isMeasured, type SweepPoint } from '../../../engine/search/sweep';
import styles from './Sweep.module.css';

interface SweepChartProps {
  measure: Measure;
  question: SweepQuestion;
  points: SweepPoint[];
  present: number;
  answer?: number;
}

const HEIGHT = 260;
const FONT = '11.5px "Inter Variable", sans-serif';
const CLOCK_TICKS = [1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];

function colour(token: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);
}

/** A dashed line across the chart, with its name. */
function drawRule(chart: UPlot, scale: 'x' | 'y', at: number, name: string, tone: string): void {
  const { ctx: context, bbox: box } = chart;
  const { min, max } = chart.scales[scale]!;
  if (at < min! || at > max!) return;
  const place = chart.valToPos(at, scale, true);
  const [x, y] = scale === 'x' ? [place, box.top] : [box.left, place];
  const pixel = UPlot.pxRatio;
  context.save();
  context.strokeStyle = context.fillStyle = colour(tone);
  context.lineWidth = pixel;
  context.setLineDash([4 * pixel, 4 * pixel]);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(scale === 'x' ? x : x + box.width, scale === 'x' ? y + box.height : y);
  context.stroke();
  context.font = FONT.replace(/^[\d.]+/, (size) => `${Number(size) * pixel}`);
  context.textAlign = scale === 'x' && name !== 'Now' ? 'left' : 'right';
  context.textBaseline = 'bottom';
  context.fillText(name, scale === 'x' ? x : x + box.width, y - 2 * pixel);
  context.restore();
}

function optionsOf(props: SweepChartProps, width: number): UPlot.Options {
  const { measure, question, points, present, answer } = props;
  const { knob, from, to, target } = question;
  const line = { stroke: colour('line'), width: 1 };
  const axis = { stroke: colour('muted'), font: FONT, grid: line, ticks: line };
  const edge = { class: styles.edge, stroke: 'transparent', points: { show: false } };
  const drawRules = (chart: UPlot): void => {
    drawRule(chart, 'x', present, 'Now', 'muted');
    if (target !== undefined) drawRule(chart, 'y', target, 'Target', 'blue');
    if (answer !== undefined) drawRule(chart, 'x', answer, 'Answer', 'good');
  };
  return {
    width,
    height: HEIGHT,
    padding: [20, 40, 0, 0],
    cursor: { drag: { x: false }, y: false },
    scales: {
      x: { time: false, range: [Math.min(from, to), Math.max(from, to)] },
      y: { range: (_, __, most) => [0, 1.05 * Math.max(most, target ?? 0) || 1] },
    },
    axes: [
      {
        ...axis,
        size: 32,
        space: 70,
        values: (_, ticks) => ticks.map((at) => knobValueInWords(knob, at)),
      },
      {
        ...axis,
        size: 60,
        ...(unitOf(measure.kind) === 'seconds' && { incrs: CLOCK_TICKS }),
        values: (_, ticks) => ticks.map((at) => amountInWords(measure, at)),
      },
    ],
    series: [
      {
        label: 'At',
        value: (_, at: number | null) => (at === null ? '…' : knobValueInWords(knob, at)),
      },
      {
        label: 'Outcome',
        stroke: colour('gold'),
        width: 2,
        points: { show: true, size: 6, fill: colour('gold') },
        value: (_, __, ___, at) => (at === null ? '…' : readingInWords(measure, points[at]!)),
      },
      edge,
      edge,
    ],
    bands: [{ series: [3, 2], fill: `${colour('gold')}33` }],
    hooks: { draw: [drawRules] },
  };
}

/** Hidden from screen readers, which have the table. */
export function SweepChart({
  measure,
  question,
  points,
  present,
  answer,
}: SweepChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const holder = frame.current!;
    const columns = (['measure', 'low', 'high'] as const).map((key) =>
      points.map((point) => (isMeasured(point) ? point[key] : null)),
    );
    const options = optionsOf({ measure, question, points, present, answer }, holder.clientWidth);
    const chart = new UPlot(options, [points.map(({ value }) => value), ...columns], holder);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: holder.clientWidth, height: HEIGHT }),
    );
    observer.observe(holder);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [measure, question, points, present, answer]);
  return <div ref={frame} className={styles.chart} aria-hidden />;
}
