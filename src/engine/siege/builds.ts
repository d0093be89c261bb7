import {
  DEFAULT_TIER,
  type BuildFigures,
  type FighterClass,
  type Tier,
} from '../data/fighter-schema';
import type { SiegeRules } from '../data/siege-rules';
import type { Member, OwnBuild } from './model/forces';
import type { Scenario } from './scenario';

/** A kind of player: how the class fights, with the figures of a tier or of the user's own build. */
export interface Character {
  fighterClass: FighterClass;
  figures: BuildFigures;
}

type Tables = Pick<SiegeRules, 'classes' | 'builds'>;
export type CharacterChoice = Pick<Member, 'class' | 'tier' | 'build'>;

export function tiersOf({ builds }: Tables, classId: string): Tier[] {
  return builds.filter((build) => build.class === classId).map(({ tier }) => tier);
}

/** The choice must have no problem. */
export function characterOf(
  tables: Tables,
  ownBuilds: OwnBuild[],
  choice: CharacterChoice,
): Character {
  const own = ownBuilds.find(({ name }) => name === choice.build);
  const { class: classId, tier = DEFAULT_TIER } = own ?? choice;
  const preset = tables.builds.find((build) => build.class === classId && build.tier === tier)!;
  const typedIn = Object.entries(own ?? {}).filter(([, value]) => typeof value === 'number');
  return {
    fighterClass: tables.classes.find(({ id }) => id === classId)!,
    figures: { ...preset, ...Object.fromEntries(typedIn) },
  };
}

export function characterOfBuild(tables: Tables, build: OwnBuild): Character {
  return characterOf(tables, [build], { class: build.class, build: build.name });
}

/** The scenario's builds, and then each class in each of its tiers. */
export function everyChoice(tables: Tables, ownBuilds: OwnBuild[]): CharacterChoice[] {
  return [
    ...ownBuilds.map((build) => ({ class: build.class, build: build.name })),
    ...tables.classes.flatMap(({ id }) => tiersOf(tables, id).map((tier) => ({ class: id, tier }))),
  ];
}

/** Adds, changes or deletes one of the builds. Its players follow it, or go back to the tier that it started from. */
export function withBuild(
  scenario: Scenario,
  index: number,
  build: OwnBuild | undefined,
): Scenario {
  const old = scenario.builds[index];
  const follow = (member: Member): Member => {
    if (!old || member.build !== old.name) return member;
    return {
      ...member,
      class: (build ?? old).class,
      tier: build ? undefined : old.tier,
      build: build?.name,
    };
  };
  return {
    ...scenario,
    builds: scenario.builds.toSpliced(index, 1, ...(build ? [build] : [])),
    alliances: scenario.alliances.map((alliance) => ({
      ...alliance,
      groups: alliance.groups.map((group) => ({ ...group, members: group.members.map(follow) })),
    })),
  };
}
