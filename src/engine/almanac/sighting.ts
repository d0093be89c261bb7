import type { AlmanacRules } from '../data/almanac-rules';
import type { Terrain } from '../data/siege-schema';
import { readNumber, type NumberRange } from '../read-number';
import { phrasesOf, type Phrase, type SizeLabel } from './phrases';
import type { TroopKind } from './troops';

export interface SightedStack {
  size: SizeLabel | number;
  /** Every kind that the words may mean, likeliest first. */
  kinds: TroopKind[];
}

export interface SightingReport {
  stacks: SightedStack[];
  /** Every terrain that the words may mean. Empty where none is named. */
  terrains: Terrain[];
}

/**
 * Reads "a Horde of rats and 300 knights on the large hill" whole, or says which words stand in the
 * way. Undefined for text that is no attempt at a sighting.
 */
export function readSighting(
  rules: AlmanacRules,
  text: string,
  counts: NumberRange,
): SightingReport | string | undefined {
  const phrases = phrasesOf(rules, text);
  const sizes = phrases.filter(({ type }) => type === 'count' || type === 'label');
  const troops = phrases.filter((phrase) => phrase.type === 'troops');
  const places = phrases.filter((phrase) => phrase.type === 'terrain');
  const unknown = phrases.filter(({ type }) => type === 'unknown');
  if (sizes.length === 0 && (troops.length === 0 || places.length === 0)) return undefined;
  if (unknown.length > 0) return `No troops, size or terrain is called ${quoted(unknown)}.`;
  if (places.length > 1) return `Name one terrain, not ${quoted(places)}.`;

  // A size stands before or after its troops, so the two come in pairs.
  const halves = phrases.filter(({ type }) => type !== 'terrain');
  const stacks: SightedStack[] = [];
  for (let at = 0; at < halves.length; at += 2) {
    const pair = halves.slice(at, at + 2);
    const who = troops.find((phrase) => pair.includes(phrase));
    const amount = sizes.find((phrase) => pair.includes(phrase));
    if (!who) return `Say which troops ${quoted([amount!])} counts.`;
    if (!amount) return `Say how many ${quoted([who])}, with a number or a size.`;
    const size =
      amount.type === 'label' ? amount.rows[0]! : readNumber(amount.terms[0]!.text, counts);
    if (typeof size === 'string') return `${quoted([amount])} cannot be a count. ${size}.`;
    stacks.push({ size, kinds: who.rows });
  }
  return { stacks, terrains: places[0]?.rows ?? [] };
}

function quoted(phrases: Phrase[]): string {
  return phrases.map(({ terms }) => `“${terms.map(({ typed }) => typed).join(' ')}”`).join(', ');
}
