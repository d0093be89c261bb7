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

/** The median of `runs` timings in milliseconds, after as many untimed runs to warm the compiler. */
export function medianMs(runs: number, work: () => unknown): number {
  const timings = Array.from({ length: runs * 2 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(timings.slice(runs));
}

export function ms(value: number): string {
  return `${Number(value.toPrecision(3))} ms`;
}
