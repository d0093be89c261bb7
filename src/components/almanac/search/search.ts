import { holdsWords, keywordsOf, stemOf } from '../../../engine/almanac/matching';
import { townAllowanceOf } from '../../../engine/almanac/population';
import { readSighting } from '../../../engine/almanac/sighting';
import { termsOf, type Term } from '../../../engine/almanac/terms';
import type { AlmanacRules } from '../../../engine/data/almanac-rules';
import { readNumber } from '../../../engine/read-number';
import { sizeLabelOf } from '../../../engine/siege/size-labels';
import { countOf, formatNumber } from '../../../engine/words';
import { addressOf, type LastAddresses } from '../../../state/almanac/address';
import { COUNT, populationForm, sizeForm } from '../../../state/almanac/table-forms';
import { MOST_RESULTS, type SearchEntry, type SearchResults } from './catalogue';
import { sightingEntries } from './sighting-entries';

/**
 * Answers to a number or a sighting come first, then names, then mentions. Every typed word is
 * accounted for by the entries, or named in the problem.
 */
export function search(
  rules: AlmanacRules,
  catalogue: readonly SearchEntry[],
  last: LastAddresses,
  typed: string,
): SearchResults {
  const terms = termsOf(typed);
  if (terms.length === 1 && terms[0]!.type === 'number') {
    return numberEntries(rules, terms[0]!, last);
  }
  const report = readSighting(rules, typed, COUNT);
  const sighted = typeof report === 'object' ? sightingEntries(rules, report, last) : undefined;
  const hasMarkup = terms.some(({ type }) => type === 'markup');
  if (hasMarkup && report === undefined) return markupEntries(catalogue, terms);

  const named = hasMarkup ? [] : namedEntries(catalogue, typed);
  const entries = [...(sighted?.entries ?? []), ...named].slice(0, MOST_RESULTS);
  if (entries.length > 0) return { entries };
  const problem = typeof report === 'string' ? report : sighted?.problem;
  return { entries, problem: problem ?? whyNothingFits(catalogue, terms, typed) };
}

function stemsOf(text: string): string {
  return keywordsOf(text).map(stemOf).join(' ');
}

function namedEntries(catalogue: readonly SearchEntry[], typed: string): SearchEntry[] {
  const stems = stemsOf(typed);
  const rankOf = (entry: SearchEntry): number => {
    const name = stemsOf(entry.title);
    const fits = [
      name === stems,
      ` ${name} `.includes(` ${stems} `),
      name.startsWith(stems),
      holdsWords(entry.title, typed),
      mentions(entry, typed),
    ];
    return stems === '' ? -1 : fits.indexOf(true);
  };
  const ranked = catalogue.map((entry) => ({ entry, rank: rankOf(entry) }));
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

function mentions({ title, detail }: SearchEntry, typed: string): boolean {
  return holdsWords(`${title} ${detail}`, typed);
}

function markupEntries(catalogue: readonly SearchEntry[], terms: Term[]): SearchResults {
  const entries = catalogue.filter(({ markup }) => terms.some(({ text }) => text === markup));
  const strays = terms.filter(({ type, text }) =>
    entries.every(({ markup, title }) =>
      type === 'markup' ? markup !== text : !holdsWords(title, text),
    ),
  );
  return { entries, problem: strays.length > 0 ? unknownText(strays) : undefined };
}

function whyNothingFits(catalogue: readonly SearchEntry[], terms: Term[], typed: string): string {
  const strays = terms.filter(({ text }) => !catalogue.some((entry) => mentions(entry, text)));
  return strays.length > 0 ? unknownText(strays) : `Nothing in the almanac fits “${typed.trim()}”.`;
}

function unknownText(terms: Term[]): string {
  return `Unknown here: ${terms.map(({ typed }) => `“${typed}”`).join(', ')}.`;
}

function numberEntries(rules: AlmanacRules, term: Term, last: LastAddresses): SearchResults {
  const count = readNumber(term.text, COUNT);
  if (typeof count === 'string') {
    return { entries: [], problem: `“${term.typed}” cannot be a count. ${count}.` };
  }
  const allows = `Allows ${countOf(townAllowanceOf(rules, [count]).allowed, 'town')}`;
  const entries = [
    {
      title: `An army of ${formatNumber(count)}`,
      detail: sizeLabelOf(rules.sizeLabels, count) ?? 'No label',
      address: addressOf(sizeForm, { count }),
    },
    {
      title: `A population of ${formatNumber(count)}`,
      detail: last.population ? `${allows}. Your own towns stay as they are.` : allows,
      address: last.population ?? addressOf(populationForm, { towns: [count] }),
    },
  ];
  return { entries };
}
