import { DEFAULT_TIER } from '../../data/fighter-schema';
import type { SiegeRules } from '../../data/siege-rules';
import { groupBy, nameById, sumOf } from '../../lists';
import { countOf, formatNumber } from '../../words';
import { tiersOf, type CharacterChoice } from '../builds';
import type { AttackStyle, DefenceStyle, Group, Job } from '../model/forces';
import { partiesOf } from '../parties';

type Classes = Pick<SiegeRules, 'classes'>;

export const STYLE_WORDS: Record<AttackStyle | DefenceStyle, string> = {
  'one-gate': 'Break one gate',
  'several-gates': 'Break several gates',
  'over-the-wall': 'Teleport over the wall',
  sally: 'Attack outside the gates',
  'hold-breaches': 'Defend the broken gates',
  'throne-room': 'Guard the throne room',
};

export const JOB_WORDS: Record<Job, string> = {
  crown: 'Crown',
  'switch-1': 'Switch 1',
  'switch-2': 'Switch 2',
  catapult: 'Catapult',
  stone: 'Life stone',
};

/** "1 knight", "3 support elves". */
export function countOfClass({ classes }: Classes, classId: string, count: number): string {
  const { name = classId, plural = `${name}s` } = classes.find(({ id }) => id === classId) ?? {};
  return countOf(count, name, plural).toLowerCase();
}

/** "12 knights, 3 support elves", the most numerous first. */
export function describeMix(tables: Classes, { members }: Pick<Group, 'members'>): string {
  const present = members.filter(({ absent, count }) => !absent && count > 0);
  const counts = [...groupBy(present, (member) => member.class)]
    .map(([id, alike]) => ({ id, count: sumOf(alike, ({ count }) => count) }))
    .toSorted((a, b) => b.count - a.count);
  return counts.map(({ id, count }) => countOfClass(tables, id, count)).join(', ') || 'nobody';
}

/** The group's parties, with those that are alike told once. */
export function describeParties(
  tables: Classes & Pick<SiegeRules, 'combat'>,
  group: Group,
): { count: number; mix: string }[] {
  const mixes = partiesOf(group, tables.combat.partySize).map((party) =>
    describeMix(tables, { members: party.map((player) => ({ ...player, count: 1 })) }),
  );
  return [...groupBy(mixes, (mix) => mix)].map(([mix, { length }]) => ({ count: length, mix }));
}

/** "Knight, strong", the name of a build, or for a class with one tier "Cavalry". */
export function choiceName(
  tables: Classes & Pick<SiegeRules, 'builds'>,
  { class: classId, tier = DEFAULT_TIER, build }: CharacterChoice,
): string {
  const name = nameById(tables.classes, classId);
  const isOnlyTier = tiersOf(tables, classId).every((other) => other === tier);
  return build ?? (isOnlyTier ? name : `${name}, ${tier}`);
}

/** "4.5 s", "46 s", "18 min", "3.2 h", "never". */
export function formatKillTime(seconds: number): string {
  if (seconds === Infinity) return 'never';
  const [amount, unit] =
    seconds < 120 ? [seconds, 's'] : seconds < 7200 ? [seconds / 60, 'min'] : [seconds / 3600, 'h'];
  return `${formatNumber(Number(amount.toFixed(amount < 10 ? 1 : 0)))} ${unit}`;
}

/** "in 46 s", "never". */
export function describeKillTime(seconds: number): string {
  return `${seconds === Infinity ? '' : 'in '}${formatKillTime(seconds)}`;
}

/** "Archers (group 4)", or "Group 4" where its name is not known. */
export function groupTitle({ groups }: { groups: { name: string }[] }, number: number): string {
  const name = groups[number - 1]?.name;
  return name && name !== `Group ${number}` ? `${name} (group ${number})` : `Group ${number}`;
}
