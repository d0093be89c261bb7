import type { GameData } from '../../data/game-data';
import { nameById } from '../../lists';
import { minutesOf } from '../sim/create';
import { findStructure, type Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { placeName } from './narration';
import type { Alliance, Scenario, ScriptLine, ScriptPart } from '../scenario';
import { inReadingOrder, KIND_THAT_FELL, whyNeverObeyed } from '../script-lines';
import { formatClock } from '../time';

export interface BriefingSection {
  title: string;
  lines: string[];
}

/** "At 6:30", "When Gate 5 falls". */
export function describeMoment(field: Battlefield, when: ScriptLine['when']): string {
  if ('second' in when) return `At ${formatClock(when.second)}`;
  if (when.event === 'crown-captured')
    return `When ${placeName(field, field.crown, 0)} is first captured`;
  const kind = KIND_THAT_FELL[when.event];
  return `When ${field.structures[findStructure(field, kind, when.id)]?.name ?? `${kind} ${when.id}`} falls`;
}

/** An alliance's script without the lines that nobody will obey. */
export function briefedScript(
  data: GameData,
  scenario: Scenario,
  ours: number,
): Alliance['script'] {
  const { script, groups } = scenario.alliances[ours]!;
  const seconds = 60 * minutesOf({ data }, scenario);
  const counts = (line: ScriptLine): boolean => !whyNeverObeyed(line, groups, seconds);
  return { attacking: script.attacking.filter(counts), defending: script.defending.filter(counts) };
}

/** A section for each group, and one for the gates if the script works them. */
export function briefingOf(
  data: GameData,
  field: Battlefield,
  scenario: Scenario,
  ours: number,
): BriefingSection[] {
  const alliance = scenario.alliances[ours]!;
  const script = briefedScript(data, scenario, ours);
  const linesFor = (concerns: (line: ScriptLine) => boolean): string[] =>
    ordersOf(field, script, ours === 0, concerns);
  const groups = alliance.groups.map((group, slot) => {
    const troops = nameById(data.classes, group.class);
    const lines = linesFor((line) => 'group' in line && line.group === slot + 1);
    return {
      title: `Group ${slot + 1}: ${group.name} (${group.size} ${troops})`,
      lines: lines.length > 0 ? lines : ['No fixed orders: follow your marker'],
    };
  });
  const gates = linesFor((line) => 'gate' in line);
  return gates.length > 0 ? [...groups, { title: 'Gates', lines: gates }] : groups;
}

/** Plain text for guild chat. */
export function briefingText(sections: BriefingSection[]): string {
  return sections
    .map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)].join('\n'))
    .join('\n\n');
}

function ordersOf(
  field: Battlefield,
  script: Alliance['script'],
  defends: boolean,
  concerns: (line: ScriptLine) => boolean,
): string[] {
  const told = (part: ScriptPart, prefix: string): string[] =>
    inReadingOrder(script[part].filter(concerns)).map(
      ([, line]) => `${prefix}${describeMoment(field, line.when)}: ${describeDeed(field, line)}`,
    );
  const prize = field.isCity ? 'the city' : 'the castle';
  return defends
    ? [...told('defending', ''), ...told('attacking', `If we lose ${prize}. `)]
    : [...told('attacking', ''), ...told('defending', `Once ${prize} is ours. `)];
}

function describeDeed(field: Battlefield, line: ScriptLine): string {
  if ('gate' in line) return `${line.action} Gate ${line.gate}`;
  if (line.action === 'release') return 'follow your marker';
  const coordinates = formatPoint(field, line);
  const place = placeName(field, line);
  const verb = line.action === 'wait' ? 'wait at' : line.action;
  return place === coordinates ? `${verb} ${place}` : `${verb} ${place} (${coordinates})`;
}
