import type { SiegeTables } from '../data/siege-schema';

/** "Horde" for 300. Undefined for nobody. */
export function sizeLabelOf(labels: SiegeTables['sizeLabels'], count: number): string | undefined {
  return labels.find(({ min, max }) => count >= min && count <= (max ?? Infinity))?.name;
}
