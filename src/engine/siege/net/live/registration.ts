import type { CycleRules } from '../../../data/cycle-rules';

export interface Registration {
  alliance: number;
  /** The master's, with master levels included. */
  level: number;
  /** Of the leading guild alone. */
  members: number;
  marks: number;
}

/** Why the guild may not register, if it may not. */
export function registrationProblem(
  { cycle: { leastLevel, leastMembers } }: CycleRules,
  { alliance, level, members }: Registration,
  owner: number,
  registrations: Registration[],
): string | undefined {
  if (alliance === owner) return 'The owner of the castle defends it, and does not register';
  if (registrations.some((other) => other.alliance === alliance))
    return 'This guild has registered already';
  if (level < leastLevel) return `The master must be level ${leastLevel} or more, and is ${level}`;
  if (members < leastMembers)
    return `A guild needs ${leastMembers} members to register, and this one has ${members}`;
  return undefined;
}

export function scoreOf({ cycle }: CycleRules, { marks, members, level }: Registration): number {
  return cycle.pointsPerMark * marks + members + Math.floor(level / cycle.levelsPerPoint);
}

/** The sort is stable, so a tie goes to the earlier registration. */
export function selectAttackers(rules: CycleRules, registrations: Registration[]): number[] {
  return registrations
    .filter(({ marks }) => marks > 0)
    .toSorted((a, b) => scoreOf(rules, b) - scoreOf(rules, a))
    .slice(0, rules.cycle.attackers)
    .map(({ alliance }) => alliance);
}
