import type { Plan } from '../../engine/city/plan';
import type { Scenario } from '../../engine/siege/scenario';
import { withSuffix } from '../documents/config';
import { scenarios } from './scenarios';

/** Without the player's own progress and drawing, which have no place in a scenario that may be shared. */
export function cityMap(plan: Plan, terrain?: string): Scenario['map'] {
  return {
    kind: 'city',
    plan: { ...plan, progress: undefined, drawing: undefined, madeUnder: undefined },
    terrain,
  };
}

/** The plan under attack by the forces of the example city siege, led by the built-in commander. */
export async function siegeOf(plan: Plan): Promise<Scenario> {
  const examples = await scenarios.config.examples();
  const model = examples.find(({ map }) => map.kind === 'city') ?? examples[0]!;
  const alliances = model.alliances.map((alliance, index) => ({
    ...alliance,
    name: (index === 0 && plan.guild?.name.trim()) || alliance.name,
    groups: alliance.groups.map((group) => ({ ...group, start: undefined })),
    script: { attacking: [], defending: [] },
    drawing: undefined,
  }));
  const scenario = { ...model, name: plan.name, map: cityMap(plan), structures: [], alliances };
  return withSuffix(scenario, 'besieged');
}
