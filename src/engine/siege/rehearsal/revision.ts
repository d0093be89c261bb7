import { isSame } from '../../same';
import {
  SCRIPT_PARTS,
  type Alliance,
  type Group,
  type Scenario,
  type ScriptLine,
} from '../scenario';

/** What a change to a field makes out of date. Each stage is built on the one before it. */
const Affects = { Arena: 0, Opening: 1, Orders: 2, Nothing: 3 } as const;

// What decides a battle. A new field does not compile until it is listed here.

const SCENARIO_FIELDS: Record<Exclude<keyof Scenario, 'alliances'>, number> = {
  map: Affects.Arena,
  structures: Affects.Arena,
  minutes: Affects.Opening,
  seed: Affects.Opening,
  statuesLock: Affects.Opening,
  ramPercent: Affects.Opening,
  bystanders: Affects.Opening,
  format: Affects.Nothing,
  version: Affects.Nothing,
  name: Affects.Nothing,
};

const ALLIANCE_FIELDS: Record<Exclude<keyof Alliance, 'groups'>, number> = {
  script: Affects.Orders,
  name: Affects.Nothing,
  crest: Affects.Nothing,
};

const GROUP_FIELDS: Record<keyof Group, number> = {
  size: Affects.Opening,
  class: Affects.Opening,
  strength: Affects.Opening,
  areaSkill: Affects.Opening,
  pets: Affects.Opening,
  teleporters: Affects.Opening,
  start: Affects.Opening,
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
    alliance.groups.map((group) => valuesOf(group, GROUP_FIELDS, upTo)),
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

/** The lines of either scenario that were added, removed, changed or moved. */
export function changedLines(a: Scenario, b: Scenario): ScriptLine[] {
  return a.alliances.flatMap(({ script }, alliance) =>
    SCRIPT_PARTS.flatMap((part) =>
      withoutCommonEnds(script[part], b.alliances[alliance]!.script[part]),
    ),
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
