import type { SiegeRules } from '../data/siege-rules';

/** "Horde" for 300. Undefined for nobody. */
export function sizeLabelOf(labels: SiegeRules['sizeLabels'], count: number): string | undefined {
  return labels.find(({ min, max }) => count >= min && count <= (max ?? Infinity))?.name;
}
