import * as z from 'zod/mini';
import type { DocumentKind } from '../documents/document';
import { asIdentifier, documentName, wholeNumber } from '../documents/fields';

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

/** One player's way to the plan. It is saved with the file, and stays out of links. */
const progress = z.object({
  /** The city that already stands; left out, the order starts from nothing. */
  standing: z.optional(z.object({ plot: z.optional(z.string()), cityRank, buildings })),
  goldInHand: z.optional(wholeNumber(0)),
  priority: z.optional(z.enum(PRIORITIES)),
  /** The keys of the steps that are done. A key names a step's deed and place, not its position. */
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
  progress: z.optional(progress),
  madeUnder: z.optional(madeUnder),
});

export type Plan = z.output<typeof planSchema>;
export type PlacedBuilding = z.output<typeof placedBuilding>;
export type Guild = z.output<typeof guild>;
export type Progress = z.output<typeof progress>;
export type Priority = NonNullable<Progress['priority']>;
export type Roster = z.output<typeof roster>;
/** What stands on a plot. */
export type City = Pick<Plan, 'cityRank' | 'buildings'>;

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
