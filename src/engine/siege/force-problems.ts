import { sizeOf, shortFormMembers, type Group, type Member } from './model/forces';
import { DEFAULT_TIER } from '../data/fighter-schema';
import type { SiegeRules } from '../data/siege-rules';
import type { Scenario } from './scenario';
import type { ScenarioProblem } from './scenario-problems';
import { characterOfBuild, tiersOf, type CharacterChoice } from './builds';
import { groupBy } from '../lists';

type Where = Omit<ScenarioProblem, 'cause'>;

export function* unknownId(
  where: Where,
  id: string,
  rows: { id: string }[],
): Generator<ScenarioProblem> {
  const known = rows.map((row) => row.id);
  if (known.includes(id)) return;
  yield { ...where, cause: `must be one of ${known.join(', ')}, but is "${id.slice(0, 40)}"` };
}

export function* buildProblems(
  data: SiegeRules,
  builds: Scenario['builds'],
): Generator<ScenarioProblem> {
  for (const [index, build] of builds.entries()) {
    const [place, subject] = [`builds[${index}]`, `The build "${build.name}"`];
    if (builds.findIndex(({ name }) => name === build.name) < index)
      yield { place: `${place}.name`, subject, cause: 'has the name of another build' };
    const [unknown] = choiceProblems(data, build, { place, subject });
    if (unknown) {
      yield unknown;
      continue;
    }
    const { minDamage, maxDamage } = characterOfBuild(data, build).figures;
    if (minDamage > maxDamage)
      yield {
        place: `${place}.minDamage`,
        subject,
        cause: `has a least damage of ${minDamage}, above its most of ${maxDamage}`,
      };
  }
}

export function* memberProblems(
  data: SiegeRules,
  builds: Scenario['builds'],
  { members }: Group,
  { place, subject }: Where,
): Generator<ScenarioProblem> {
  for (const [index, member] of members.entries()) {
    const at = shortFormMembers.has(member) ? place : `${place}.members[${index}]`;
    yield* choiceProblems(data, member, { place: at, subject });
    const cause = buildFault(builds, member);
    if (cause) yield { place: `${at}.build`, subject, cause };
  }
  const { partySize } = data.combat;
  for (const [party, inParty] of groupBy(members, (member) => member.party)) {
    const size = sizeOf({ members: inParty });
    if (party !== undefined && size > partySize)
      yield {
        place: `${place}.members`,
        subject,
        cause: `has ${size} players in party ${party}, but a party holds ${partySize}`,
      };
  }
}

function buildFault(builds: Scenario['builds'], member: Member): string | undefined {
  if (member.build === undefined) return undefined;
  const build = builds.find(({ name }) => name === member.build);
  if (!build) return `there is no build named "${member.build}"`;
  return build.class === member.class
    ? undefined
    : `the build "${build.name}" is for the class ${build.class}, not ${member.class}`;
}

export function* choiceProblems(
  data: SiegeRules,
  choice: CharacterChoice,
  { place, subject }: Where,
): Generator<ScenarioProblem> {
  const [unknown] = unknownId(
    { place: `${place}.class`, subject: `The class of ${subject}` },
    choice.class,
    data.classes,
  );
  const tiers = tiersOf(data, choice.class);
  if (unknown) yield unknown;
  else if (!tiers.includes(choice.tier ?? DEFAULT_TIER))
    yield {
      place: `${place}.tier`,
      subject,
      cause: `the class ${choice.class} has only the tier ${tiers.join(' and ')}`,
    };
}
