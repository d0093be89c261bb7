import { paintPoster, POSTER, POSTER_FONTS } from '../../art/plan/poster';
import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { download } from '../ui/transfer';

export async function exportPicture(rules: CityRules, plan: Plan): Promise<void> {
  const words = `${plan.name} ${plan.guild?.name} 0`;
  await Promise.all(Object.values(POSTER_FONTS).map((font) => document.fonts.load(font, words)));
  const canvas = Object.assign(document.createElement('canvas'), POSTER);
  paintPoster(canvas.getContext('2d')!, rules, plan);
  canvas.toBlob((picture) => download(plan.name, '.png', picture!));
}
