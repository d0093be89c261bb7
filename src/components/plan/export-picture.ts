import { loadLabelFonts } from '../../art/drawing/label';
import { paintPoster, POSTER, POSTER_FONTS } from '../../art/plan/poster';
import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { wordsOf } from '../../engine/drawing/drawing';
import { download } from '../ui/transfer';

export async function exportPicture(rules: CityRules, plan: Plan): Promise<void> {
  // A font comes in one file for each alphabet, and a canvas does not wait for any of them.
  const words = JSON.stringify([plan.name, plan.guild, rules.buildings, rules.plots]);
  const loading = Object.values(POSTER_FONTS).map((font) => document.fonts.load(font, words));
  // Letters whose file cannot be fetched are drawn in a system font, as they are on the page.
  await Promise.allSettled([...loading, loadLabelFonts(wordsOf(plan.drawing ?? []))]);
  const canvas = Object.assign(document.createElement('canvas'), POSTER);
  paintPoster(canvas.getContext('2d')!, rules, plan);
  canvas.toBlob((picture) => download(plan.name, '.png', picture!));
}
