import { entranceInWords, ranksAfter } from '../../engine/city/land';
import { formatTile } from '../../engine/city/tiles';
import type { CityRules } from '../../engine/data/city-schema';

export function rankChoices(lowest: number, highest: number): { value: number; label: string }[] {
  return ranksAfter(lowest - 1, highest).map((value) => ({ value, label: String(value) }));
}

export function plotChoices({ plots }: CityRules): { value: string; label: string }[] {
  return plots.map((plot) => ({
    value: plot.id,
    label: `${plot.zone} at ${formatTile(plot)} · ${entranceInWords(plot)}`,
  }));
}
