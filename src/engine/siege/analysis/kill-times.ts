import { DEFAULT_TIER } from '../../data/fighter-schema';
import type { SiegeRules } from '../../data/siege-rules';
import { groupBy, sumOf } from '../../lists';
import { characterOf, type Character, type CharacterChoice } from '../builds';
import { choiceProblems } from '../force-problems';
import type { Battlefield } from '../map/battlefield';
import { isTarget } from '../landmarks';
import type { Alliance, Scenario } from '../scenario';
import { structureStats, type StructureStats } from '../upgrades';
import { choiceName } from '../wording/forces';

/** The table stays readable, and quick to work out. */
const MOST_KINDS = 12;

export interface Duellist<Target = Character> {
  /** Unlike the name, it tells a class from a build that is called the same. */
  key: string;
  name: string;
  target: Target;
}

function keyOf({ class: classId, tier = DEFAULT_TIER, build }: CharacterChoice): string {
  return JSON.stringify(build === undefined ? [classId, tier] : [build]);
}

/** The kinds of player in these alliances, the most numerous first. */
export function kindsIn(
  rules: SiegeRules,
  builds: Scenario['builds'],
  alliances: Alliance[],
): Duellist[] {
  const isKnown = (choice: CharacterChoice): boolean => {
    const own = builds.find(({ name }) => name === choice.build);
    return choiceProblems(rules, own ?? choice, { place: '', subject: '' }).next().done === true;
  };
  const members = alliances
    .flatMap(({ groups }) => groups.flatMap((group) => group.members))
    .filter((member) => !member.absent && member.count > 0);
  return [...groupBy(members, keyOf)]
    .filter(([, [first]]) => isKnown(first!))
    .toSorted(([, a], [, b]) => sumOf(b, ({ count }) => count) - sumOf(a, ({ count }) => count))
    .slice(0, MOST_KINDS)
    .map(([key, [first]]) => ({
      key,
      name: choiceName(rules, first!),
      target: characterOf(rules, builds, first!),
    }));
}

/** The sturdiest gate and the sturdiest statue, with the scenario's upgrades. */
export function sturdiestOn(
  rules: SiegeRules,
  field: Battlefield,
  { structures }: Scenario,
): Duellist<StructureStats>[] {
  return [...groupBy(field.structures.filter(isTarget), ({ kind }) => kind).values()].map(
    (alike) =>
      alike
        .map((one) => ({
          key: one.kind,
          name: one.name,
          target: structureStats(rules, structures, one),
        }))
        .toSorted(
          (a, b) => b.target.defence - a.target.defence || b.target.maxHealth - a.target.maxHealth,
        )[0]!,
  );
}
