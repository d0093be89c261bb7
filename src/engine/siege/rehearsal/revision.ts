import type { Member, Group } from '../model/forces';
import { isSame } from '../../same';
import { SCRIPT_PARTS, type Alliance, type Scenario, type ScriptLine } from '../scenario';

/** What a change to a field makes out of date. Each stage is built on the one before it. */
const Affects = { Arena: 0, Opening: 1, Orders: 2, Nothing: 3 } as const;

// What decides a battle. A new field does not compile until it is listed here.

const SCENARIO_FIELDS: Record<Exclude<keyof Scenario, 'alliances'>, number> = {
  map: Affects.Arena,
  structures: Affects.Arena,
  minutes: Affects.Opening,
  seed: Affects.Opening,
  server: Affects.Opening,
  statuesLock: Affects.Opening,
  masterTakesCrown: Affects.Opening,
  interruptionClears: Affects.Opening,
  respawnAtStone: Affects.Opening,
  areaSkillsHitAll: Affects.Opening,
  gatesBlockTeleports: Affects.Opening,
  builds: Affects.Opening,
  ramPercent: Affects.Opening,
  bystanders: Affects.Opening,
  format: Affects.Nothing,
  version: Affects.Nothing,
  name: Affects.Nothing,
};

const ALLIANCE_FIELDS: Record<Exclude<keyof Alliance, 'groups'>, number> = {
  attackStyle: Affects.Opening,
  defenceStyle: Affects.Opening,
  potions: Affects.Opening,
  reactionMs: Affects.Opening,
  focusPercent: Affects.Opening,
  blessPotions: Affects.Opening,
  script: Affects.Orders,
  name: Affects.Nothing,
  crest: Affects.Nothing,
  drawing: Affects.Nothing,
  phases: Affects.Nothing,
};

const GROUP_FIELDS: Record<Exclude<keyof Group, 'members'>, number> = {
  strength: Affects.Opening,
  areaSkill: Affects.Opening,
  pets: Affects.Opening,
  teleporters: Affects.Opening,
  start: Affects.Opening,
  name: Affects.Nothing,
};

const MEMBER_FIELDS: Record<keyof Member, number> = {
  class: Affects.Opening,
  tier: Affects.Opening,
  count: Affects.Opening,
  build: Affects.Opening,
  party: Affects.Opening,
  job: Affects.Opening,
  absent: Affects.Opening,
  name: Affects.Nothing,
};

export function hasSameArena(a: Scenario, b: Scenario): boolean {
  return isSame(
    valuesOf(a, SCENARIO_FIELDS, Affects.Arena),
    valuesOf(b, SCENARIO_FIELDS, Affects.Arena),
  );
}

/** Whether the two battles are the same until their scripts differ. */
export function hasSameOpening(a: Scenario, b: Scenario): boolean {
  return isSame(decidersOf(a, Affects.Opening), decidersOf(b, Affects.Opening));
}

export function hasSameBattle(a: Scenario, b: Scenario): boolean {
  return isSame(decidersOf(a, Affects.Orders), decidersOf(b, Affects.Orders));
}

function decidersOf(scenario: Scenario, upTo: number): unknown[] {
  const alliances = scenario.alliances.map((alliance) => [
    valuesOf(alliance, ALLIANCE_FIELDS, upTo),
    alliance.groups.map((group) => [
      valuesOf(group, GROUP_FIELDS, upTo),
      group.members.map((member) => valuesOf(member, MEMBER_FIELDS, upTo)),
    ]),
  ]);
  return [valuesOf(scenario, SCENARIO_FIELDS, upTo), alliances];
}

function valuesOf(
  row: Record<string, unknown>,
  fields: Record<string, number>,
  upTo: number,
): unknown[] {
  return Object.keys(fields).map((field) => fields[field]! <= upTo && row[field]);
}

/** The lines of that alliance, in either scenario, that were added, removed, changed or moved. */
export function changedLines(a: Scenario, b: Scenario, alliance: number): ScriptLine[] {
  return SCRIPT_PARTS.flatMap((part) =>
    withoutCommonEnds(a.alliances[alliance]!.script[part], b.alliances[alliance]!.script[part]),
  );
}

function withoutCommonEnds(a: ScriptLine[], b: ScriptLine[]): ScriptLine[] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && isSame(a[head], b[head])) head++;
  let tail = 0;
  while (head + tail < shorter && isSame(a.at(-1 - tail), b.at(-1 - tail))) tail++;
  return [...a.slice(head, a.length - tail), ...b.slice(head, b.length - tail)];
}
