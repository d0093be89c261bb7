import type { AlmanacRules } from '../data/almanac-rules';
import type { Terrain } from '../data/siege-schema';
import { lowestBy } from '../lists';
import { keywordsOf, stemOf } from './matching';
import { fighterMarkup, termsOf, type Term } from './terms';
import { troopKinds, type TroopKind } from './troops';

export type SizeLabel = AlmanacRules['sizeLabels'][number];

/** A run of terms, and every row that it may name, likeliest first. */
export type Phrase = { terms: Term[] } & (
  | { type: 'count' | 'unknown' }
  | { type: 'label'; rows: SizeLabel[] }
  | { type: 'troops'; rows: TroopKind[] }
  | { type: 'terrain'; rows: Terrain[] }
);

/** Splits text into the longest names that fit. Each term is in exactly one phrase. */
export function phrasesOf(rules: AlmanacRules, text: string): Phrase[] {
  const kinds = troopKinds(rules).sort((a, b) => b.members.length - a.members.length);
  const phrases: Phrase[] = [];
  let rest = termsOf(text);
  while (rest.length > 0) {
    const label = { type: 'label', ...longestName(rules.sizeLabels, rest) } as const;
    const terrain = { type: 'terrain', ...longestName(rules.terrains, rest) } as const;
    const troops = { type: 'troops', ...longestName(kinds, rest, markupOf) } as const;
    const lone: Phrase = {
      type: rest[0]!.type === 'number' ? 'count' : 'unknown',
      terms: rest.slice(0, 1),
    };
    // "pack" and "small" each fit two tables. After a size they are troops.
    const followsSize = ['count', 'label'].includes(phrases.at(-1)?.type ?? '');
    const options = followsSize ? [troops, terrain, label, lone] : [terrain, label, troops, lone];
    const phrase = lowestBy(options, ({ terms }) => -terms.length)!;
    phrases.push(phrase);
    rest = rest.slice(phrase.terms.length);
  }
  return phrases;
}

function markupOf({ id, members }: TroopKind): string | undefined {
  const fighter = members.find((member) => member.id === id);
  return fighter && fighterMarkup(fighter);
}

function longestName<Row extends { name: string }>(
  rows: readonly Row[],
  terms: Term[],
  markup?: (row: Row) => string | undefined,
): { rows: Row[]; terms: Term[] } {
  const lengths = rows.map((row) => fittingTerms(row.name, markup?.(row), terms));
  const longest = Math.max(0, ...lengths);
  const fitting = terms.slice(0, longest);
  const typed = fitting.map(({ text }) => text).join();
  const isExact = ({ name }: Row): number => Number(keywordsOf(name).join() === typed);
  return {
    rows: rows.filter((_, at) => lengths[at] === longest).sort((a, b) => isExact(b) - isExact(a)),
    terms: fitting,
  };
}

/** How many of the first terms are the markup, or words of the name in their order. */
function fittingTerms(name: string, markup: string | undefined, terms: Term[]): number {
  let words = keywordsOf(name);
  let count = 0;
  for (const { type, text } of terms) {
    // The last word may still be half typed.
    const isOpen = type === 'word' && count === terms.length - 1;
    const at = words.findIndex(
      (word) => stemOf(word) === stemOf(text) || (isOpen && word.startsWith(text)),
    );
    if (text !== markup && (at < 0 || (type === 'number' && count === 0))) break;
    words = words.slice(at + 1);
    count++;
  }
  return count;
}
