import * as z from 'zod/mini';
import { daySchema } from '../calendar';
import type { DocumentKind } from '../documents/document';
import { asIdentifier, documentName, wholeNumber } from '../documents/fields';
import { drawingSchema } from '../drawing/drawing';
import { LARGEST_NUMBER } from '../numbers';

const MAX_BUILDINGS = 5000;
const MAX_COORDINATE = 10_000;

/** Grow as you go, ranks first, or defences first. */
export const PRIORITIES = ['grow', 'ranks', 'defences'] as const;

const coordinate = wholeNumber(-MAX_COORDINATE, MAX_COORDINATE);

const placedBuilding = z.object({
  type: z.string(),
  x: coordinate,
  z: coordinate,
  rank: z.optional(wholeNumber(1, 1000)),
});

const guild = z.object({ name: z.string(), tag: z.string(), kind: z.string(), crest: z.string() });

const cityRank = wholeNumber(1, 1000);
const buildings = z.array(placedBuilding).check(z.maxLength(MAX_BUILDINGS));

/** A role belongs to the account, so all its characters share it. */
const account = z.object({ name: z.string(), role: z.string(), characters: z.array(z.string()) });

const roster = z.object({
  /** Left out, the game data's default holds. */
  officersMayBuild: z.optional(z.boolean()),
  accounts: z.array(account),
});

const standing = z.object({
  plot: z.optional(z.string()),
  cityRank,
  buildings,
  /** What was demolished, for as long as its rubble lies. */
  rubble: z.optional(buildings),
  /** False while the guild is founded but has no Cornerstone. */
  planted: z.optional(z.boolean()),
});

/** One player's way to the plan. It is saved with the file, and stays out of links. */
const progress = z.object({
  /** The city that already stands; left out, the order starts from nothing. */
  standing: z.optional(standing),
  /** Below 0 once more is ticked than it covered, so that unticking gives the same gold back. */
  goldInHand: z.optional(wholeNumber(-LARGEST_NUMBER)),
  /** With an income, `goldInHand` is the gold on the day `since`, less what is ticked after. */
  income: z.optional(z.object({ goldPerWeek: wholeNumber(1), since: daySchema })),
  priority: z.optional(z.enum(PRIORITIES)),
  /** Steps taken since `standing`. Read as part of it by `standingOf`, and never written. */
  ticks: z.optional(z.array(z.string())),
  roster: z.optional(roster),
  /** The roster's character who is building. */
  builder: z.optional(z.string()),
});

const madeUnder = z.object({
  fingerprint: z.string(),
  gold: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** Not checked here: a plan must open even when its rules have a shape that we cannot read. */
  rules: z.optional(z.unknown()),
});

/** Says only what a plan is. Whether it is legal is the verdict's business. */
export const planSchema = z.object({
  format: z.literal('bastide-plan'),
  version: z.literal(1),
  name: documentName,
  plot: z.string(),
  cityRank,
  budget: z.optional(wholeNumber(0)),
  guild: z.optional(guild),
  buildings,
  drawing: z.optional(drawingSchema),
  progress: z.optional(progress),
  madeUnder: z.optional(madeUnder),
});

export type Plan = z.output<typeof planSchema>;
export type PlacedBuilding = z.output<typeof placedBuilding>;
export type Guild = z.output<typeof guild>;
export type Progress = z.output<typeof progress>;
export type Standing = z.output<typeof standing>;
export type Priority = NonNullable<Progress['priority']>;
export type AccountRoster = z.output<typeof roster>;
/** What stands on a plot. */
export type City = Pick<Plan, 'cityRank' | 'buildings'>;

export function emptyPlan(name: string, plot: string, cityRank: number): Plan {
  return { format: 'bastide-plan', version: 1, name, plot, cityRank, buildings: [] };
}

/** What others may see. A new field does not compile until it is listed here as shared or as private. */
export function sharedPart(plan: Plan): Plan {
  const { format, version, name, plot, cityRank, budget, guild, buildings, drawing } = plan;
  const shared = { format, version, name, plot, cityRank, budget, guild, buildings, drawing };
  return shared satisfies Record<Exclude<keyof Plan, 'progress' | 'madeUnder'>, unknown>;
}

export const planKind: DocumentKind<Plan> = {
  noun: 'plan',
  format: 'bastide-plan',
  megabytes: 1,
  schema: planSchema,
  migrations: [],
  mend: (plan) => ({
    ...plan,
    plot: asIdentifier(plan.plot),
    ...(plan.guild && { guild: { ...plan.guild, crest: asIdentifier(plan.guild.crest) } }),
    buildings: plan.buildings.map((building) => ({
      ...building,
      type: asIdentifier(building.type),
    })),
  }),
};
