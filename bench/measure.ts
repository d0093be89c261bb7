import { formatNumber } from '../src/engine/words';

/** One line of the benchmark's table. */
export interface Row {
  work: string;
  measured: string;
  beside?: string;
  target?: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function timed<T>(work: () => T): { time: number; result: T } {
  const start = performance.now();
  const result = work();
  return { time: performance.now() - start, result };
}

/** The median of `runs` timings in milliseconds, after as many untimed runs to warm the compiler. */
export function medianMs(runs: number, work: () => unknown): number {
  const timings = Array.from({ length: runs * 2 }, () => timed(work).time);
  return median(timings.slice(runs));
}

export function ms(value: number): string {
  return `${formatNumber(Number(value.toPrecision(3)))} ms`;
}
