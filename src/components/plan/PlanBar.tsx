import { Image, Swords, WandSparkles } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Plan } from '../../engine/city/plan';
import { verdictOf } from '../../engine/city/verdict';
import type { CityRules } from '../../engine/data/city-schema';
import { countOf, formatNumber } from '../../engine/words';
import { useCityRules } from '../../state/city-rules';
import { useFromSession } from '../../state/documents/store';
import { plans } from '../../state/plan/plans';
import { toastError } from '../../state/toasts';
import { DocumentBar } from '../documents/DocumentBar';
import { besiege, openDesigner } from './actions';
import { CityPicture } from './CityPicture';

function describePlan(rules: CityRules, plan: Plan): string {
  const { gold, legal, problems } = verdictOf(rules, plan);
  const flaws = legal ? '' : ` · ${countOf(problems.length, 'problem')}`;
  return `Rank ${plan.cityRank} · ${formatNumber(gold)} gold${flaws}`;
}

function PlanThumbnail({ document }: { document: Plan }): ReactNode {
  return <CityPicture plan={document} width={480} height={360} />;
}

async function savePicture(rules: CityRules, plan: Plan): Promise<void> {
  await (await import('./export-picture')).exportPicture(rules, plan);
}

export const PlanBar = memo(function PlanBar(): ReactNode {
  const rules = useCityRules();
  const isOwn = useFromSession(plans, ({ origin }) => origin) !== 'shared';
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
      shareNote="It leaves out your ticks, gold, income and roster."
      exports={[picture]}
      actions={[
        { label: 'Design it for me', icon: WandSparkles, enabled: isOwn, run: openDesigner },
        { label: 'Besiege', icon: Swords, run: () => besiege() },
      ]}
    />
  );
});
