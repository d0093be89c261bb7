import { unknownId, memberProblems, buildProblems } from './force-problems';
import {
  type ScriptPart,
  headcountOf,
  SCRIPT_PARTS,
  type Alliance,
  type Scenario,
} from './scenario';
import type { GameData } from '../data/game-data';
import { InputError } from '../input-error';
import { sumOf } from '../lists';
import { countOf, formatNumber } from '../words';
import { findStructure, type Battlefield } from './map/battlefield';
import { formatPoint } from './map/coordinates';
import { contains, cornersOf, type Point } from './map/tiles';
import { partsOf, type Aim, type Command } from './model/command';
import { MOST_PLAYERS } from './model/forces';
import { UPGRADE_STATS, upgradeTrack } from './upgrades';
import { triggerPartsOf } from './model/trigger';

export interface ScenarioProblem {
  /** The field, as "alliances[1].groups[7]". */
  place: string;
  /** The same place in the screen's words: "Group 8 of Sunspear". */
  subject: string;
  cause: string;
}

interface Context {
  data: GameData;
  field: Battlefield;
}

/** What the file's shape cannot tell: whether the scenario fits this game data and this map. */
export function scenarioProblems(
  data: GameData,
  field: Battlefield,
  scenario: Scenario,
): ScenarioProblem[] {
  const context = { data, field };
  return [
    ...headcountProblems(scenario),
    ...(scenario.server === undefined
      ? []
      : unknownId({ place: 'server', subject: 'The server' }, scenario.server, data.servers)),
    ...buildProblems(data, scenario.builds),
    ...structureProblems(context, scenario),
    ...scenario.alliances.flatMap((alliance, index) => [
      ...groupProblems(context, scenario, alliance, `alliances[${index}]`),
      ...scriptProblems(context, alliance, `alliances[${index}]`),
    ]),
  ];
}

export function refuseProblems(source: string, [first]: ScenarioProblem[]): void {
  if (first) throw new InputError(source, first.cause, first.place);
}

/** For someone who sees the screen, and not the file. */
export function describeProblem({ subject, cause }: ScenarioProblem): string {
  return `${subject}${/^(has|is|must|orders) /.test(cause) ? '' : ':'} ${cause}`;
}

/** Why the command makes no sense on this map, if it does not. */
export function commandProblem({ data, field }: Context, command: Command): string | undefined {
  const { gate, group = 0, point, aim } = partsOf(command);
  const { markerSlots } = data.siege;
  if (gate !== undefined) return absentStructure(field, 'gate', gate);
  if (group > markerSlots) return `orders group ${group}, but a side has only ${markerSlots}`;
  if (aim) return absentAim(field, aim);
  return point && offTheMap(field, 'the marker', point);
}

/** Why that role cannot give the command, if it cannot. */
export function roleProblem(
  field: Battlefield,
  part: ScriptPart,
  command: Command,
): string | undefined {
  const { gate, aim } = partsOf(command);
  if (gate !== undefined && part === 'attacking') return 'only defenders work the gates';
  const side = aim && field.catapults?.[aim.catapult - 1]?.side;
  if (!side || (side === 'attack') === (part === 'attacking')) return undefined;
  return `only ${side === 'attack' ? 'attackers' : 'defenders'} work catapult ${aim.catapult}`;
}

function absentAim({ catapults }: Battlefield, { catapult, zone }: Aim): string | undefined {
  const zones = catapults?.[catapult - 1]?.zones;
  if (!zones) return `this map has no catapult ${catapult}`;
  return zone > zones.length
    ? `catapult ${catapult} has only ${countOf(zones.length, 'zone')}`
    : undefined;
}

function* headcountProblems({ alliances, bystanders }: Scenario): Generator<ScenarioProblem> {
  const players = sumOf(alliances, headcountOf) + bystanders;
  if (players > MOST_PLAYERS) {
    const cause = `has ${countOf(players, 'player')}, over the limit of ${formatNumber(MOST_PLAYERS)}`;
    yield { place: '', subject: 'The battle', cause };
  }
}

function* structureProblems(
  { data, field }: Context,
  { structures }: Scenario,
): Generator<ScenarioProblem> {
  for (const [index, setting] of structures.entries()) {
    const { kind, id } = setting;
    const place = `structures[${index}]`;
    const subject = `The upgrades of ${kind} ${id}`;
    const absent = absentStructure(field, kind, id);
    if (absent) yield { place, subject, cause: absent };
    if (structures.findIndex((other) => other.kind === kind && other.id === id) < index) {
      yield { place, subject, cause: `${kind} ${id} is set a second time` };
    }
    for (const stat of UPGRADE_STATS) {
      const highest = Math.max(upgradeTrack(data, kind, stat).length - 1, 0);
      if (setting[stat] <= highest) continue;
      yield {
        place: `${place}.${stat}`,
        subject,
        cause: `a ${kind}'s highest ${stat} level is ${highest}`,
      };
    }
  }
}

function* groupProblems(
  { data, field }: Context,
  { builds }: Scenario,
  { name, groups, crest }: Alliance,
  at: string,
): Generator<ScenarioProblem> {
  const { markerSlots } = data.siege;
  if (groups.length > markerSlots) {
    const cause = `has ${groups.length} groups, but an alliance has at most ${markerSlots}, one for each marker`;
    yield { place: `${at}.groups`, subject: name, cause };
  }
  yield* unknownId(
    { place: `${at}.crest`, subject: `The crest of ${name}` },
    crest,
    data.city.charter.crests,
  );
  for (const [index, group] of groups.entries()) {
    const [place, subject] = [`${at}.groups[${index}]`, `${group.name} of ${name}`];
    yield* memberProblems(data, builds, group, { place, subject });
    const cause = group.start && offTheMap(field, 'the start', group.start);
    if (cause) yield { place: `${place}.start`, subject, cause };
  }
}

function* scriptProblems(
  context: Context,
  { name, script }: Alliance,
  at: string,
): Generator<ScenarioProblem> {
  for (const part of SCRIPT_PARTS) {
    const subject = `The ${part} script of ${name}`;
    for (const [index, line] of script[part].entries()) {
      const { structure } = triggerPartsOf(line.when);
      const absent = structure && absentStructure(context.field, structure.kind, structure.id);
      const cause =
        absent ?? roleProblem(context.field, part, line) ?? commandProblem(context, line);
      if (cause) yield { place: `${at}.script.${part}[${index}]`, subject, cause };
    }
  }
}

function absentStructure(
  field: Battlefield,
  kind: 'gate' | 'statue',
  id: number,
): string | undefined {
  return findStructure(field, kind, id) < 0 ? `this map has no ${kind} ${id}` : undefined;
}

function offTheMap(field: Battlefield, what: string, point: Point): string | undefined {
  if (contains(field.bounds, point)) return undefined;
  const corners = cornersOf(field.bounds);
  const extent = corners.map((corner) => formatPoint(field, corner)).join(' to ');
  const system = field.isCity ? " in the plan's coordinates" : '';
  return `${what} at ${formatPoint(field, point)} is off the map, which runs from ${extent}${system}`;
}
