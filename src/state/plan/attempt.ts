import type { Edit } from '../../engine/city/edit';
import { fixesFor, type Fix } from '../../engine/city/fixes';
import { outcomeOfEdit, type EditOutcome } from '../../engine/city/outcome';
import type { Board } from './tools';

/** An edit, checked by the engine. The ghost and the click both use this, so they always agree. */
export interface Attempt extends EditOutcome {
  fixes: Fix[];
}

export function attempt({ rules, plan }: Board, edit: Edit): Attempt {
  const outcome = outcomeOfEdit(rules, plan, edit);
  return { ...outcome, fixes: fixesFor(rules, plan, outcome) };
}
