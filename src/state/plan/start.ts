import { emptyPlan, type Standing } from '../../engine/city/plan';
import { cityToMark } from '../../engine/city/progress/standing';
import { toast } from '../toasts';
import { setCopying } from './copying';
import { chooseTool, select, showTab, usePlanEditor } from './editor';
import { plans } from './plans';
import { replaceStanding, setStanding } from './progress';
import type { Board } from './tools';

// The ways in which a player says what stands in the game today.

/** Adds an empty plan to copy the city into, and gives its id. */
export function beginCopyingCity(plot: string, cityRank: number): string {
  const planId = plans.add(emptyPlan('My city', plot, cityRank));
  setCopying(planId, true);
  usePlanEditor.setState({ sheet: 'left' });
  return planId;
}

export function beginMarking({ rules, plan }: Board): void {
  // Only this tab shows what is built apart from what is not.
  showTab('order');
  setStanding(cityToMark(rules, plan));
  chooseTool({ name: 'mark' });
  usePlanEditor.setState({ showsCityToday: true });
}

export function startFrom(city: Standing | undefined): void {
  const { id, present } = plans.session!;
  const isFirst = !present.progress?.standing;
  setCopying(id, false);
  replaceStanding(city);
  select([]);
  showTab('order');
  if (city && isFirst)
    toast('That is your city today. Change the plan to see what is left to pay.');
}
