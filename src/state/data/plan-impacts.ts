import { useEffect, useState } from 'react';
import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { generatedCity } from '../../engine/drafts/impact/generate';
import { impactOn, type PlanImpact, type RulesPair } from '../../engine/drafts/impact/plans';
import { toastError } from '../toasts';
import { inSlices } from './slices';

export interface SourcedPlan {
  source: 'Example' | 'Library' | 'Player' | 'Generated';
  /** Gives nothing for a generated city that came out illegal. */
  make: () => Plan | undefined;
}

export interface SourcedImpact extends PlanImpact {
  source: SourcedPlan['source'];
  /** Its place among the plans that were given. */
  index: number;
}

const generatedUnder = new WeakMap<CityRules, Map<number, Plan | undefined>>();

export function generatedPlans(rules: CityRules, count: number): SourcedPlan[] {
  const made = generatedUnder.get(rules) ?? new Map<number, Plan | undefined>();
  generatedUnder.set(rules, made);
  return Array.from({ length: count }, (_, index) => ({
    source: 'Generated',
    make() {
      if (!made.has(index)) made.set(index, generatedCity(rules, index + 1));
      return made.get(index);
    },
  }));
}

/** Works through the plans in slices. Leaving the view, or asking about others, stops it. */
export function usePlanImpacts(
  rules: RulesPair,
  plans: readonly SourcedPlan[],
): { impacts: SourcedImpact[]; done: number } {
  const [progress, setProgress] = useState({ impacts: [] as SourcedImpact[], done: 0 });
  useEffect(() => {
    let isCurrent = true;
    const work = async (): Promise<void> => {
      const impacts: SourcedImpact[] = [];
      const slices = inSlices(plans, ({ source, make }, index) => {
        const plan = make();
        if (plan) impacts.push({ ...impactOn(plan, rules), source, index });
      });
      for await (const done of slices) {
        if (!isCurrent) return;
        setProgress({ impacts: [...impacts], done });
      }
    };
    work().catch(toastError);
    return () => void (isCurrent = false);
  }, [rules, plans]);
  return progress;
}
