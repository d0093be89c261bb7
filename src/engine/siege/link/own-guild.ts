import type { Alliance, Scenario } from '../scenario';

/**
 * The same battle, for one alliance's players: without the others' phases, drawings and players' names.
 * Ours alone has `phases`, which is how the link knows whose briefing it is.
 */
export function forOwnGuild(scenario: Scenario, ours: number): Scenario {
  const alliances = scenario.alliances.map((alliance, index): Alliance => {
    const { phases = { attacking: [], defending: [] }, drawing: _drawing, ...fought } = alliance;
    if (index === ours) return { ...alliance, phases };
    const groups = fought.groups.map((group) => ({
      ...group,
      members: group.members.map(({ name: _name, ...member }) => member),
    }));
    return { ...fought, groups };
  });
  return { ...scenario, alliances };
}
