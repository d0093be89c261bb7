import { holdsWords, wordsOf } from '../../../engine/almanac/matching';
import { standingOf } from '../../../engine/almanac/population';
import { troopKinds } from '../../../engine/almanac/troops';
import type { AlmanacRules } from '../../../engine/data/almanac-rules';
import { sizeLabelOf } from '../../../engine/siege/size-labels';
import { countOf, formatNumber } from '../../../engine/words';
import { addressOf } from '../../../state/almanac/address';
import { huntForm } from '../../../state/almanac/battle-forms';
import { COUNT, populationForm, sizeForm, sizesOf } from '../../../state/almanac/table-forms';
import { readNumber } from '../../../engine/read-number';
import type { Entry } from './catalogue';

const MOST_RESULTS = 10;

/** Answers to a number or a sighting come first, then names, then mentions. */
export function search(rules: AlmanacRules, catalogue: readonly Entry[], typed: string): Entry[] {
  const tokens = catalogue.filter(({ token }) => token && typed.includes(token));
  if (tokens.length > 0) return tokens;
  const count = readNumber(typed, COUNT);
  if (typeof count === 'number') return numberEntries(rules, count);

  const words = wordsOf(typed).join(' ');
  const rankOf = ({ title }: Entry): number => {
    const name = wordsOf(title).join(' ');
    const fits = [
      name === words,
      ` ${name} `.includes(` ${words} `),
      name.startsWith(words),
      holdsWords(withPlural(title), typed),
      true,
    ];
    return fits.indexOf(true);
  };
  const named = catalogue
    .filter(({ title, detail }) => holdsWords(`${withPlural(title)} ${detail}`, typed))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return [...sightingEntries(rules, typed), ...named].slice(0, MOST_RESULTS);
}

/** People ask for "knights" and "pikemen". */
function withPlural(name: string): string {
  return `${name} ${name.endsWith('man') ? name.replace(/an$/, 'en') : `${name}s`}`;
}

function numberEntries(rules: AlmanacRules, count: number): Entry[] {
  return [
    {
      title: `An army of ${formatNumber(count)}`,
      detail: sizeLabelOf(rules.sizeLabels, count) ?? 'No label',
      address: addressOf(sizeForm, { count }),
    },
    {
      title: `A population of ${formatNumber(count)}`,
      detail: `Allows ${countOf(standingOf(rules, [count]).allowed, 'town')}`,
      address: addressOf(populationForm, { towns: [count] }),
    },
  ];
}

/** "a Horde of giant rats", or "2,500 scritchers on large hill". */
function sightingEntries(rules: AlmanacRules, typed: string): Entry[] {
  const sighting = /^(?:an? )?(\d[\d,. ]*|\S+) (?:of )?(.+?)(?: (?:on|in) (.+))?$/i;
  const [, amount = '', who = '', where] =
    sighting.exec(typed.trim().replaceAll(/\s+/g, ' ')) ?? [];
  const count = readNumber(amount, COUNT);
  const size =
    typeof count === 'number'
      ? count
      : sizesOf(rules).find(({ id }) => id === amount.toLowerCase());
  if (size === undefined) return [];

  const form = huntForm(rules);
  const terrain = where ? rules.terrains.find(({ name }) => holdsWords(name, where)) : undefined;
  const sizeText = typeof size === 'number' ? `${formatNumber(size)} ×` : `${size.name} of`;
  return troopKinds(rules)
    .filter(({ name }) => holdsWords(withPlural(name), who))
    .sort((a, b) => b.members.length - a.members.length)
    .map((kind) => ({
      title: `${sizeText} ${kind.name}${terrain ? ` on ${terrain.name}` : ''}`,
      detail: 'How many do I need?',
      address: addressOf(form, { terrain, enemy: [{ kind, size }] }),
    }));
}
