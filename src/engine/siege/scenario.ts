import { anyCase } from './model/any-case';
import {
  groupSchema,
  ATTACK_STYLES,
  DEFENCE_STYLES,
  ownBuildSchema,
  MOST_BUILDS,
  MOST_PLAYERS,
  sizeOf,
  withMembers,
} from './model/forces';
import { MOST_POTIONS, SLOWEST_REACTION_MS } from '../data/siege-schema';
import { serverSwitches } from '../data/fighter-schema';
import { fromVersion1, mapGroups } from './scenario-migrations';
import * as z from 'zod/mini';
import { planSchema } from '../city/plan';
import { CITY_SIDES } from '../data/city-schema';
import type { DocumentKind } from '../documents/document';
import { documentName, wholeNumber } from '../documents/fields';
import { drawingSchema } from '../drawing/drawing';
import { sumOf } from '../lists';
import { MOST_ALLIANCES, MOST_MINUTES, number } from './model/fields';
import { commandSchema } from './model/command';
import { phaseNotesSchema } from './model/phase';
import { triggerSchema } from './model/trigger';

export const LARGEST_SEED = 0xffff_ffff;
export const MOST_RAM_PERCENT = 10_000;
export const MOST_SCRIPT_LINES = 1000;

const level = z._default(wholeNumber(0, 100), 0);

const scriptLine = z.intersection(z.object({ when: anyCase(triggerSchema) }), commandSchema);
const scriptPart = z._default(
  z.array(anyCase(scriptLine)).check(z.maxLength(MOST_SCRIPT_LINES)),
  [],
);

const alliance = z.object({
  name: documentName,
  crest: z.string(),
  groups: z.array(groupSchema),
  /** How the built-in commander leads it. Left out, the first style, or in the enemy's odds each in turn. */
  attackStyle: z.optional(z.enum(ATTACK_STYLES)),
  defenceStyle: z.optional(z.enum(DEFENCE_STYLES)),
  /** For each life. Left out, these three are the model's guesses, which the odds vary. */
  potions: z.optional(wholeNumber(0, MOST_POTIONS)),
  reactionMs: z.optional(wholeNumber(0, SLOWEST_REACTION_MS)),
  focusPercent: z.optional(wholeNumber(0, 100)),
  /** For each player, for the whole battle. */
  blessPotions: z.optional(wholeNumber(0, MOST_POTIONS)),
  /** A capture swaps the roles, so there is a part for each. */
  script: z.prefault(z.object({ attacking: scriptPart, defending: scriptPart }), {}),
  /** Like the script, these two are never sent to another alliance. */
  phases: z.optional(z.object({ attacking: phaseNotesSchema, defending: phaseNotesSchema })),
  /** Shown in every phase. */
  drawing: z.optional(drawingSchema),
});

const map = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('castle') }),
    z.object({ kind: z.literal('terrain'), name: z.string(), runs: z.string() }),
    /** `terrain` lies round the city's land. Left out, the model's. */
    z.object({
      kind: z.literal('city'),
      plan: planSchema,
      terrain: z.optional(z.string()),
      /** Where the attackers camp. Left out, on the plot's gate side. */
      from: z.optional(z.enum(CITY_SIDES)),
    }),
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
  version: z.literal(2),
  name: documentName,
  /** Left out, the game's own length. */
  minutes: z.optional(wholeNumber(1, MOST_MINUTES)),
  seed: z._default(wholeNumber(0, LARGEST_SEED), 1),
  map: z._default(anyCase(map), { kind: 'castle' }),
  /** Left out, the first of the data's servers. */
  server: z.optional(z.string()),
  /** Each of these overrides the server's. */
  ...z.partial(serverSwitches).shape,
  builds: z._default(z.array(ownBuildSchema).check(z.maxLength(MOST_BUILDS)), []),
  /** Calibration: scales all damage to gates, walls and towers, in percent. */
  ramPercent: z._default(wholeNumber(1, MOST_RAM_PERCENT), 100),
  structures: z._default(z.array(anyCase(structureSetting)), []),
  bystanders: z._default(wholeNumber(0, MOST_PLAYERS), 0),
  /** The first defends when the battle begins. */
  alliances: z.array(anyCase(alliance)).check(z.minLength(2), z.maxLength(MOST_ALLIANCES)),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type Alliance = z.output<typeof alliance>;
export type ScriptLine = z.output<typeof scriptLine>;
export type ScriptPart = keyof Alliance['script'];
export type StructureSetting = z.output<typeof structureSetting>;

export const SCRIPT_PARTS: ScriptPart[] = ['attacking', 'defending'];

export const scenarioKind: DocumentKind<Scenario> = {
  noun: 'scenario',
  format: 'bastide-scenario',
  megabytes: 2,
  schema: anyCase(scenarioSchema),
  migrations: [fromVersion1],
  spellOut: (scenario) => mapGroups(scenario, withMembers),
};

export function headcountOf({ groups }: Alliance): number {
  return sumOf(groups, sizeOf);
}
