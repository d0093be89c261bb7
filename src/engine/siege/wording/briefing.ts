import { describeMix } from './forces';
import type { GameData } from '../../data/game-data';
import { minutesOf } from '../sim/create';
import type { Battlefield } from '../map/battlefield';
import type { Alliance, Scenario, ScriptLine, ScriptPart } from '../scenario';
import { inReadingOrder, whyNeverObeyed } from '../script-lines';
import { partsOf } from '../model/command';
import { instructionWithCoordinates, triggerWords } from './orders';

export interface BriefingSection {
  title: string;
  lines: string[];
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
    const lines = linesFor((line) => partsOf(line).group === slot + 1);
    return {
      title: `Group ${slot + 1}: ${group.name} (${describeMix(data, group)})`,
      lines: lines.length > 0 ? lines : ['No fixed orders: follow your marker'],
    };
  });
  const gates = linesFor((line) => partsOf(line).gate !== undefined);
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
      ([, line]) =>
        `${prefix}${triggerWords(field, line.when).full}: ${instructionWithCoordinates(field, line)}`,
    );
  const prize = field.isCity ? 'the city' : 'the castle';
  return defends
    ? [...told('defending', ''), ...told('attacking', `If we lose ${prize}. `)]
    : [...told('attacking', ''), ...told('defending', `Once ${prize} is ours. `)];
}
