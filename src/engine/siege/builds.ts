import { type Group, resized, type Member, type OwnBuild } from './model/forces';
import {
  DEFAULT_TIER,
  type BuildFigures,
  type FighterClass,
  type Tier,
} from '../data/fighter-schema';
import type { SiegeRules } from '../data/siege-rules';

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

/** For a force of which only the headcount is known: the model's usual mix of the game's classes. */
export function usualGroup({ classes }: Tables, name: string, size: number): Group {
  const members = classes.flatMap(({ id, usualShare }) =>
    usualShare > 0 ? { class: id, count: usualShare } : [],
  );
  const mix = members.length > 0 ? members : [{ class: classes[0]!.id, count: 1 }];
  const group = resized({ name, members: mix, strength: 100, areaSkill: false, pets: false }, size);
  return { ...group, members: group.members.filter(({ count }) => count > 0) };
}
