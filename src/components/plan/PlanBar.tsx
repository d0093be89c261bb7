import { Image, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Plan } from '../../engine/city/plan';
import { verdictOf } from '../../engine/city/verdict';
import type { CityRules } from '../../engine/data/city-schema';
import { countOf, formatNumber } from '../../engine/words';
import { useCityRules } from '../../state/city-rules';
import { plans } from '../../state/plan/plans';
import { toastError } from '../../state/toasts';
import { DocumentBar } from '../documents/DocumentBar';
import { download } from '../ui/transfer';
import { PlanThumbnail } from './PlanThumbnail';

function describePlan(rules: CityRules, plan: Plan): string {
  const { gold, legal, problems } = verdictOf(rules, plan);
  const flaws = legal ? '' : ` · ${countOf(problems.length, 'problem')}`;
  return `Rank ${plan.cityRank} · ${formatNumber(gold)} gold${flaws}`;
}

async function exportPicture(rules: CityRules, plan: Plan): Promise<void> {
  const { paintPoster, POSTER, POSTER_FONTS } = await import('../../art/plan/poster');
  const words = `${plan.name} ${plan.guild?.name} 0`;
  await Promise.all(Object.values(POSTER_FONTS).map((font) => document.fonts.load(font, words)));
  const canvas = Object.assign(document.createElement('canvas'), POSTER);
  paintPoster(canvas.getContext('2d')!, rules, plan);
  canvas.toBlob((picture) => download(plan.name, '.png', picture!));
}

function besiege(): void {
  navigate(`/siege/besiege/${plans.session!.id}`);
}

export function PlanBar(): ReactNode {
  const rules = useCityRules();
  const picture = {
    label: 'Export a picture',
    icon: Image,
    run: () => void exportPicture(rules, plans.session!.present).catch(toastError),
  };
  return (
    <DocumentBar
      store={plans}
      Thumbnail={PlanThumbnail}
      describe={(plan) => describePlan(rules, plan)}
      shareNote="Your ticks, roster and standing city stay with you."
      exports={[picture]}
      actions={[{ label: 'Besiege', icon: Swords, run: besiege }]}
    />
  );
}
