import type { GameData } from '../../data/game-data';
import type { Battlefield } from '../map/battlefield';
import type { Scenario } from '../scenario';
import type { Slide } from './briefing';
import { jobWords } from './duties';
import { describeMix, groupTitle } from './forces';

export const LONGEST_MESSAGE = 2000;
/** Discord pings nobody once this stands after the "@". */
const ZERO_WIDTH_SPACE = '\u200B';

/** Text that Discord shows as it was typed, within a line: no markdown, emoji code or mention. A web address stays one. */
export function asPlainText(text: string): string {
  return text
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replaceAll(
      /https?:\/\/[^\s<>@*`|[\]]+|[\\*_~`|<>[\]#]|^[-+]|(?<=^\d+)[.)]|:(?=\w+:)/g,
      (found) => (found.length > 1 ? found : `\\${found}`),
    )
    .replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** Who is in which group, and who has a job. */
export function rosterLines(
  data: GameData,
  field: Battlefield,
  scenario: Scenario,
  ours: number,
): string[] {
  const alliance = scenario.alliances[ours]!;
  const groups = alliance.groups.flatMap((group, slot) => {
    const present = group.members.filter(({ absent }) => !absent);
    const unnamed = present.filter(({ name, count }) => !name && count > 0);
    const players = present.flatMap(({ name }) => name || []);
    if (unnamed.length > 0) players.push(describeMix(data, { members: unnamed }));
    const jobs = present.flatMap(({ name, job }) =>
      name && job ? `  - ${asPlainText(`${name}: ${jobWords(field, job, ours === 0)}`)}` : [],
    );
    return [item(groupTitle(alliance, slot + 1), players.join(', ') || 'nobody'), ...jobs];
  });
  return [`## ${asPlainText(`${scenario.name}: ${alliance.name}`)}`, ...groups];
}

export function slideLines({ title, moment, phase, orders }: Slide, index: number): string[] {
  return [
    `### ${index + 1}. ${asPlainText(title)}`,
    `*${asPlainText(moment)}*`,
    ...(phase.text?.trim() ? [asPlainText(phase.text)] : []),
    ...orders().map(({ who, sentences }) => item(who, sentences.join('. '))),
  ];
}

function item(who: string, what: string): string {
  return `- **${asPlainText(who)}:** ${asPlainText(what)}`;
}

/** As few messages as keep each block whole. A block that is too long breaks between lines, and a line between words. */
export function inMessages(blocks: string[][]): string[] {
  const pieces = blocks.flatMap((lines) =>
    joined(
      lines.flatMap((line) => joined(line.split(/(?<=\S) /), ' ')),
      '\n',
    ),
  );
  return joined(pieces, '\n');
}

function joined(pieces: string[], between: string): string[] {
  const runs: string[] = [];
  for (const piece of pieces) {
    const longer = runs.length > 0 && runs.at(-1) + between + piece;
    if (longer && longer.length <= LONGEST_MESSAGE) runs[runs.length - 1] = longer;
    else runs.push(piece);
  }
  return runs;
}
