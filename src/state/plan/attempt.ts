import type { Edit } from '../../engine/city/edit';
import { fixesFor, type Fix } from '../../engine/city/fixes';
import { outcomeOf, type Outcome } from '../../engine/city/outcome';
import type { Board } from './tools';

/** An edit, checked by the engine. The ghost and the click both use this, so they always agree. */
export interface Attempt extends Outcome {
  fixes: Fix[];
}

export function attempt({ rules, plan }: Board, edit: Edit): Attempt {
  const outcome = outcomeOf(rules, plan, edit);
  return { ...outcome, fixes: fixesFor(rules, plan, outcome) };
}
