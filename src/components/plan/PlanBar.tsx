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
import { PlanThumbnail } from './PlanThumbnail';

function describePlan(rules: CityRules, plan: Plan): string {
  const { gold, legal, problems } = verdictOf(rules, plan);
  const flaws = legal ? '' : ` · ${countOf(problems.length, 'problem')}`;
  return `Rank ${plan.cityRank} · ${formatNumber(gold)} gold${flaws}`;
}

async function savePicture(rules: CityRules, plan: Plan): Promise<void> {
  await (await import('./export-picture')).exportPicture(rules, plan);
}

function besiege(): void {
  navigate(`/siege/besiege/${plans.session!.id}`);
}

export function PlanBar(): ReactNode {
  const rules = useCityRules();
  const picture = {
    label: 'Export a picture',
    icon: Image,
    run: () => void savePicture(rules, plans.session!.present).catch(toastError),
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
