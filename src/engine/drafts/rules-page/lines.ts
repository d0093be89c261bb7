import { InputError } from '../../input-error';
import { formatNumber } from '../../words';

export const PAGE_MEGABYTES = 1;
const MOST_LINES = 5000;

export interface PageLine {
  number: number;
  text: string;
}

/**
 * The lines that say something, without Markdown's marks. A table row becomes its cells with spaces
 * between, which is all that is left of it in some browsers' copy.
 */
export function linesOf(source: string, page: string): PageLine[] {
  const lines = page
    .normalize('NFC')
    .split(/\r\n|[\n\r]/)
    .map((raw, index) => ({ number: index + 1, text: plain(raw) }))
    .filter(({ text }) => !/^[-=:_ ]*$/.test(text));
  if (lines.length > MOST_LINES) {
    const cause = `has ${formatNumber(lines.length)} lines, over the limit of ${formatNumber(MOST_LINES)}`;
    throw new InputError(source, cause);
  }
  return lines;
}

function plain(raw: string): string {
  return raw
    .replaceAll(/[\u200B\uFEFF]|^```\w*|(?<!\\)[*`]/g, '')
    .replaceAll(/(?:[\s\p{Cc}]|(?<!\\)\|)+/gu, ' ')
    .trim()
    .replace(/^(?:#{1,6}|[-+•>]) /, '')
    .replace(/ #+$/, '')
    .replace(/^_(.*)_$/, '$1')
    .replaceAll(/\\([^\w\s])|\\(_)/g, '$1$2')
    .replaceAll('−', '-');
}

export function sentencesOf({ number, text }: PageLine): PageLine[] {
  return text.split(/(?<=\.) /).map((sentence) => ({ number, text: sentence }));
}

/** A whole line or sentence in any letter case, in which # stands for a number. */
export function phrase(pattern: string): RegExp {
  return new RegExp(`^${pattern.replaceAll('#', String.raw`(\d{1,3}(?:,\d{3})+|\d+)`)}\\.?$`, 'i');
}

export function numberOf(digits = ''): number {
  return Number(digits.replaceAll(',', ''));
}

/** A kind of sentence, and what it says. `read` gives false if it cannot be used after all. */
export type Reading<Target> = [RegExp, (target: Target, ...parts: string[]) => unknown];

/** The reading that understood the text, if any did. */
export function readWith<Target>(
  readings: readonly Reading<Target>[],
  target: Target,
  text: string,
): Reading<Target> | undefined {
  return readings.find(([pattern, read]) => {
    const match = pattern.exec(text);
    return match && read(target, ...match.slice(1)) !== false;
  });
}
