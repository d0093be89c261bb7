import { useEffect, useState } from 'react';
import { readPlanLink } from '../../engine/city/link/plan-link';
import { planKind, type Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { refuseOversize } from '../../engine/documents/json';
import { screenOfLink } from '../../engine/documents/link-address';
import { generatedCity } from '../../engine/drafts/impact/generate';
import { impactOn, type PlanImpact, type RulesPair } from '../../engine/drafts/impact/plans';
import { countOf, listOf } from '../../engine/words';
import { formatOf, importFile } from '../documents/files';
import { messageOf, toast, toastError } from '../toasts';
import { useDesk } from './desk';

/** The page gets a turn this often, so that it never freezes. */
const SLICE_MS = 40;
const LINKS_MEGABYTES = 5;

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
      let sliceEnd = performance.now() + SLICE_MS;
      for (const [index, { source, make }] of plans.entries()) {
        const plan = make();
        if (plan) impacts.push({ ...impactOn(plan, rules), source, index });
        if (performance.now() < sliceEnd) continue;
        setProgress({ impacts: [...impacts], done: index + 1 });
        await new Promise((resume) => setTimeout(resume));
        if (!isCurrent) return;
        sliceEnd = performance.now() + SLICE_MS;
      }
      setProgress({ impacts, done: plans.length });
    };
    work().catch(toastError);
    return () => void (isCurrent = false);
  }, [rules, plans]);
  return progress;
}

/** Takes plan files, exported libraries, and text files of share links. */
export async function addToBatch(rules: CityRules, files: File[]): Promise<void> {
  const added: Plan[] = [];
  const faults: string[] = [];
  const collector = { shelf: { kind: planKind }, add: (plan: Plan) => String(added.push(plan)) };
  for (const file of files) {
    try {
      const links = (await formatOf(file)) ? [] : await linksIn(file);
      if (links.length === 0) {
        faults.push(...(await importFile(collector, file)).remarks);
      }
      for (const [index, link] of links.entries()) {
        try {
          added.push(readPlanLink(rules, link));
        } catch (error) {
          faults.push(`${file.name}, link ${index + 1}: ${messageOf(error)}`);
        }
      }
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  useDesk.setState(({ batch }) => ({ batch: [...batch, ...added] }));
  if (added.length > 0) toast(`Added ${countOf(added.length, 'plan')} to the report.`);
  if (faults.length > 0) toast(listOf([...new Set(faults)], 10), { tone: 'refusal' });
}

async function linksIn(file: File): Promise<string[]> {
  refuseOversize(file.name, file.size, LINKS_MEGABYTES);
  return (await file.text()).split(/\s+/).filter((word) => screenOfLink(word) === 'plan');
}
