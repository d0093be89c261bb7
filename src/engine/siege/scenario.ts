import * as z from 'zod/mini';
import { planSchema } from '../city/plan';
import type { DocumentKind } from '../documents/document';
import { documentName, wholeNumber } from '../documents/fields';
import { sumOf } from '../lists';
import { isObject } from '../same';
import { MOST_ALLIANCES, MOST_MINUTES, number, position } from './model/fields';
import { commandSchema } from './model/command';
import { triggerSchema } from './model/trigger';

export const MOST_PLAYERS = 10_000;
export const LARGEST_SEED = 0xffff_ffff;
export const MOST_STRENGTH = 1000;
export const MOST_RAM_PERCENT = 10_000;
const MOST_SCRIPT_LINES = 1000;

const level = z._default(wholeNumber(0, 100), 0);

const KEYWORD_FIELDS = new Set(['action', 'event', 'kind', 'class', 'crest']);

/** People type scenarios by hand, so the words that we know are read in any letter case. */
function typed<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniPipe<z.ZodMiniTransform, Schema> {
  const tidy = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    KEYWORD_FIELDS.has(key) && typeof value === 'string' ? value.trim().toLowerCase() : value,
  ];
  return z.pipe(
    z.transform((row) => (isObject(row) ? Object.fromEntries(Object.entries(row).map(tidy)) : row)),
    schema,
  );
}

const scriptLine = z.intersection(z.object({ when: typed(triggerSchema) }), commandSchema);
const scriptPart = z._default(z.array(typed(scriptLine)).check(z.maxLength(MOST_SCRIPT_LINES)), []);

const group = z.object({
  name: documentName,
  size: wholeNumber(0, MOST_PLAYERS),
  class: z.string(),
  /** Scales the damage that its players deal, in percent. */
  strength: z._default(wholeNumber(1, MOST_STRENGTH), 100),
  areaSkill: z._default(z.boolean(), false),
  pets: z._default(z.boolean(), false),
  /** In percent. Left out, the model's share. */
  teleporters: z.optional(wholeNumber(0, 100)),
  /** Where it stands when the battle begins. Left out, its side's respawn area. */
  start: z.optional(z.object(position)),
});

const alliance = z.object({
  name: documentName,
  crest: z.string(),
  groups: z.array(typed(group)),
  /** A capture swaps the roles, so there is a part for each. */
  script: z.prefault(z.object({ attacking: scriptPart, defending: scriptPart }), {}),
});

const map = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('castle') }),
    z.object({ kind: z.literal('terrain'), name: z.string(), runs: z.string() }),
    z.object({ kind: z.literal('city'), plan: planSchema }),
  ],
  'must be castle, terrain or city',
);

const structureSetting = z.object({
  kind: z.enum(['gate', 'statue']),
  id: number,
  life: level,
  defence: level,
  regen: level,
  /** Lost before the battle, and not bought back. */
  destroyed: z._default(z.boolean(), false),
});

const scenarioSchema = z.object({
  format: z.literal('bastide-scenario'),
  version: z.literal(1),
  name: documentName,
  /** Left out, the game's own length. */
  minutes: z.optional(wholeNumber(1, MOST_MINUTES)),
  seed: z._default(wholeNumber(0, LARGEST_SEED), 1),
  map: z._default(typed(map), { kind: 'castle' }),
  /** Older servers refuse the switches while a statue stands. */
  statuesLock: z._default(z.boolean(), true),
  /** Calibration: scales all damage to gates, walls and buildings, in percent. */
  ramPercent: z._default(wholeNumber(1, MOST_RAM_PERCENT), 100),
  structures: z._default(z.array(typed(structureSetting)), []),
  bystanders: z._default(wholeNumber(0, MOST_PLAYERS), 0),
  /** The first defends when the battle begins. */
  alliances: z.array(typed(alliance)).check(z.minLength(2), z.maxLength(MOST_ALLIANCES)),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type Alliance = z.output<typeof alliance>;
export type Group = z.output<typeof group>;
export type ScriptLine = z.output<typeof scriptLine>;
export type ScriptPart = keyof Alliance['script'];
export type StructureSetting = z.output<typeof structureSetting>;

export const SCRIPT_PARTS: ScriptPart[] = ['attacking', 'defending'];

export const scenarioKind: DocumentKind<Scenario> = {
  noun: 'scenario',
  format: 'bastide-scenario',
  megabytes: 2,
  schema: scenarioSchema,
  migrations: [],
};

export function headcountOf({ groups }: Alliance): number {
  return sumOf(groups, ({ size }) => size);
}
