import { useEffect, useState } from 'react';
import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { generatedCity } from '../../engine/drafts/impact/generate';
import {
  EFFECTS,
  impactOn,
  type PlanImpact,
  type RulesPair,
} from '../../engine/drafts/impact/plans';
import { memoised } from '../../engine/memoised';
import { toastError } from '../toasts';
import { inSlices } from './slices';

export interface SourcedPlan {
  source: 'Example' | 'Library' | 'Player' | 'Generated';
  /** Its place among the plans of that source. */
  number: number;
  /** Gives nothing for a generated city that came out illegal. */
  make: () => Plan | undefined;
}

export interface SourcedImpact extends PlanImpact {
  source: SourcedPlan['source'];
  /** Its place among the plans that were given. */
  index: number;
  /** Stays the same when other plans are added. */
  key: string;
}

interface Progress {
  impacts: SourcedImpact[];
  /** How many of the plans have been looked at. */
  done: number;
}

const generatedUnder = memoised<CityRules, Map<number, Plan | undefined>>(() => new Map());

export function generatedPlans(rules: CityRules, count: number): SourcedPlan[] {
  const made = generatedUnder(rules);
  return Array.from({ length: count }, (_, index) => ({
    source: 'Generated',
    number: index,
    make() {
      if (!made.has(index)) made.set(index, generatedCity(rules, index + 1));
      return made.get(index);
    },
  }));
}

/**
 * The gravest first, among real plans and then among generated ones. Each part is listed only when
 * it is complete, so that no row moves while the rest are worked out.
 */
export function listedImpacts(
  plans: readonly SourcedPlan[],
  { impacts, done }: Progress,
): SourcedImpact[] {
  const real = plans.filter(({ source }) => source !== 'Generated').length;
  const listed = [plans.length, real].find((count) => count <= done) ?? 0;
  const placeOf = ({ index, effect }: SourcedImpact): number =>
    (index < real ? 0 : EFFECTS.length) + EFFECTS.indexOf(effect);
  return impacts.filter(({ index }) => index < listed).toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Works through the plans in slices. Leaving the view, or asking about others, stops it. */
export function usePlanImpacts(rules: RulesPair, plans: readonly SourcedPlan[]): Progress {
  const [progress, setProgress] = useState<Progress>({ impacts: [], done: 0 });
  useEffect(() => {
    let isCurrent = true;
    const work = async (): Promise<void> => {
      const impacts: SourcedImpact[] = [];
      const slices = inSlices(plans, ({ source, number, make }, index) => {
        const plan = make();
        if (plan)
          impacts.push({ ...impactOn(plan, rules), source, index, key: `${source} ${number}` });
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
