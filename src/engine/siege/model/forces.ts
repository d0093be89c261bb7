import * as z from 'zod/mini';
import { buildFigures, TIERS } from '../../data/fighter-schema';
import { documentName, wholeNumber } from '../../documents/fields';
import { position } from './fields';
import { anyCase } from './any-case';
import { sumOf } from '../../lists';

export const MOST_PLAYERS = 10_000;
export const MOST_STRENGTH = 1000;
export const MOST_BUILDS = 200;

/** A job takes a player from the group's marker. */
export const JOBS = ['switch-1', 'switch-2', 'crown', 'catapult', 'stone'] as const;
export const ATTACK_STYLES = ['one-gate', 'several-gates', 'over-the-wall'] as const;
export const DEFENCE_STYLES = ['sally', 'hold-breaches', 'throne-room'] as const;

const tier = z.optional(z.enum(TIERS));

/** The user's own figures. Any that is left out is that of its class and tier. */
export const ownBuildSchema = anyCase(
  z.strictObject({ name: documentName, class: z.string(), tier, ...z.partial(buildFigures).shape }),
);

/** One player, or `count` who are alike. */
const member = z.object({
  class: z.string(),
  tier,
  name: z.optional(documentName),
  count: z._default(wholeNumber(0, MOST_PLAYERS), 1),
  /** The name of one of the scenario's builds, in place of the tier. */
  build: z.optional(documentName),
  /** Within the group. Those without one are dealt out evenly. */
  party: z.optional(wholeNumber(1, MOST_PLAYERS)),
  job: z.optional(z.enum(JOBS)),
  absent: z.optional(z.boolean()),
});

const groupAsTyped = z
  .object({
    name: documentName,
    members: z.optional(z.array(anyCase(member)).check(z.maxLength(MOST_PLAYERS))),
    /** These three are short for one member. */
    size: z.optional(wholeNumber(0, MOST_PLAYERS)),
    class: z.optional(z.string()),
    tier,
    /** Scales the damage that its players deal, in percent. */
    strength: z._default(wholeNumber(1, MOST_STRENGTH), 100),
    areaSkill: z._default(z.boolean(), false),
    pets: z._default(z.boolean(), false),
    /** The share of its wizards and troops who teleport, in percent. Left out, all wizards and no troops. */
    teleporters: z.optional(wholeNumber(0, 100)),
    /** Where it stands when the battle begins. Left out, its side's respawn area. */
    start: z.optional(z.object(position)),
  })
  .check(
    z.superRefine((group, context) => {
      for (const field of ['size', 'class', 'tier'] as const) {
        const isGiven = group[field] !== undefined;
        if (group.members ? !isGiven : isGiven || field === 'tier') continue;
        const message = group.members ? 'cannot be given beside "members"' : 'is missing';
        context.addIssue({ code: 'custom', path: [field], input: group[field], message });
      }
    }),
  );

type GroupAsTyped = z.output<typeof groupAsTyped>;
type ShortForm = Pick<GroupAsTyped, 'members' | 'size' | 'class' | 'tier'>;

/** Members that stand for a group's `size` and `class`. An error in one names the group's own field. */
export const shortFormMembers = new WeakSet<Member>();

export function withMembers<Given extends ShortForm>(
  group: Given,
): Omit<Given, keyof ShortForm> & { members: Member[] } {
  const { members, size, class: id, tier: shortTier, ...rest } = group;
  if (members) return { ...rest, members };
  const only = { class: id!, ...(shortTier && { tier: shortTier }), count: size! };
  shortFormMembers.add(only);
  return { ...rest, members: [only] };
}

export const groupSchema = anyCase(z.pipe(groupAsTyped, z.transform(withMembers<GroupAsTyped>)));

export type Member = z.output<typeof member>;
export type Group = z.output<typeof groupSchema>;
export type OwnBuild = z.output<typeof ownBuildSchema>;
export type Job = (typeof JOBS)[number];
export type AttackStyle = (typeof ATTACK_STYLES)[number];
export type DefenceStyle = (typeof DEFENCE_STYLES)[number];

/** Those who turn up. */
export function sizeOf({ members }: Pick<Group, 'members'>): number {
  return sumOf(members, ({ count, absent }) => (absent ? 0 : count));
}

/** The same mix, as nearly as whole players allow. */
export function resized(group: Group, size: number): Group {
  const factor = size / Math.max(sizeOf(group), 1);
  let before = 0;
  const members = group.members
    .filter(({ absent }) => !absent)
    .map(({ party: _party, ...one }) => {
      const from = Math.round(before * factor);
      before += one.count;
      return { ...one, count: Math.round(before * factor) - from };
    });
  return { ...group, members };
}
