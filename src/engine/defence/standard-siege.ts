import { sharedPart, type Plan } from '../city/plan';
import type { GateSide } from '../city/walls/gates';
import type { GameData } from '../data/game-data';
import type { Group } from '../siege/model/forces';
import { emptyGroup } from '../siege/rough-numbers';
import { scenarioKind, type Scenario } from '../siege/scenario';

/** One of the battles that rate a city. */
export interface Assault {
  attackers: number;
  from?: GateSide;
  seed: number;
}

/** Enough for the built-in commander to cover a gate, a breach and the Cornerstone at once. */
const GROUP_NAMES = ['Vanguard', 'Centre', 'Rear'];

/** The plan with the data's standard garrison, against so many standard attackers. */
export function standardSiege(data: GameData, plan: Plan, assault: Assault): Scenario {
  const { minutes, ramPercent, garrison } = data.model.standardSiege;
  const { crests } = data.city.charter;
  const own = crests.find(({ id }) => id === plan.guild?.crest) ?? crests[0]!;
  const other = crests.find((crest) => crest !== own) ?? own;
  const scenario = scenarioKind.schema.parse({
    format: scenarioKind.format,
    version: 2,
    name: plan.name,
    minutes,
    ramPercent,
    seed: assault.seed,
    alliances: [
      { name: 'Garrison', crest: own.id, groups: standardGroups(data, garrison) },
      {
        name: 'Attackers',
        crest: other.id,
        groups: standardGroups(data, assault.attackers),
      },
    ],
  });
  const shown = { ...sharedPart(plan), drawing: undefined };
  return { ...scenario, map: { kind: 'city', plan: shown, from: assault.from } };
}

function standardGroups({ model, siege }: GameData, size: number): Group[] {
  const { meleeClass, rangedClass, rangedPercent } = model.standardSiege;
  const names = GROUP_NAMES.slice(0, siege.markerSlots);
  const ranged = Math.round((size * rangedPercent) / 100);
  return names.map((name, slot) => {
    const shareOf = (count: number): number => Math.floor((count + slot) / names.length);
    const members = [
      { class: meleeClass, count: shareOf(size - ranged) },
      { class: rangedClass, count: shareOf(ranged) },
    ];
    return { ...emptyGroup(name), members: members.filter(({ count }) => count > 0) };
  });
}
