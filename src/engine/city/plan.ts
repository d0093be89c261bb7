import * as z from 'zod/mini';
import type { DocumentKind } from '../documents/document';
import { documentName, wholeNumber } from '../documents/fields';

const MAX_BUILDINGS = 5000;
const MAX_COORDINATE = 10_000;

const coordinate = wholeNumber(-MAX_COORDINATE, MAX_COORDINATE);

const placedBuilding = z.object({
  type: z.string(),
  x: coordinate,
  z: coordinate,
  rank: z.optional(wholeNumber(1, 1000)),
});

const guild = z.object({ name: z.string(), tag: z.string(), kind: z.string(), crest: z.string() });

/** Says only what a plan is. Whether it is legal is the verdict's business. */
export const planSchema = z.object({
  format: z.literal('bastide-plan'),
  version: z.literal(1),
  name: documentName,
  plot: z.string(),
  cityRank: wholeNumber(1, 1000),
  budget: z.optional(wholeNumber(0)),
  guild: z.optional(guild),
  buildings: z.array(placedBuilding).check(z.maxLength(MAX_BUILDINGS)),
});

export type Plan = z.output<typeof planSchema>;
export type PlacedBuilding = z.output<typeof placedBuilding>;
export type Guild = z.output<typeof guild>;

export const planKind: DocumentKind<Plan> = {
  noun: 'plan',
  format: 'bastide-plan',
  megabytes: 1,
  schema: planSchema,
  migrations: [],
};
