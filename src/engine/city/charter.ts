import type { CityRules } from '../data/city-schema';
import type { Guild } from './plan';
import { finding, READINGS, type Problem } from './problem';

/** The name and tag as the game stores them. */
export function tidyGuild(guild: Guild): Guild {
  return {
    ...guild,
    name: guild.name.trim().replaceAll(/ +/g, ' '),
    // Only a to z: "ß" would become two letters that pass.
    tag: guild.tag.trim().replaceAll(/[a-z]/g, (letter) => letter.toUpperCase()),
  };
}

/** For a plan that names no guild. */
export function placeholderGuild({ charter }: CityRules): Guild {
  const fit = (text: string, { min, max }: { min: number; max: number }): string =>
    text.padEnd(min, 'X').slice(0, max);
  return {
    name: fit('Guild', charter.nameLength),
    tag: fit('GLD', charter.tagLength),
    kind: charter.kinds[0]!,
    crest: charter.crests[0]!.id,
  };
}

export interface CharterProblem extends Problem {
  field: keyof Guild;
}

export function charterProblems({ charter }: CityRules, guild: Guild): CharterProblem[] {
  const tidy = tidyGuild(guild);
  const problems: CharterProblem[] = [];
  const refuse = (field: keyof Guild, cause: string, ourReading?: string): void => {
    const problem = finding('charter', `The guild's ${field} ${cause}`);
    problems.push({ ...problem, field, ...(ourReading && { ourReading }) });
  };
  const checkText = (field: 'name' | 'tag', stranger: RegExp, allowed: string): void => {
    const { min, max } = charter[`${field}Length`];
    const { length } = tidy[field];
    const found = stranger.exec(tidy[field])?.[0];
    if (found) {
      const reading = /\p{L}/u.test(found) ? READINGS.letters : undefined;
      refuse(field, `may hold only ${allowed}, not ${JSON.stringify(found)}`, reading);
    } else if (length < min || length > max) {
      refuse(field, `must have ${min} to ${max} characters, but has ${length}`);
    }
  };
  const checkChoice = (field: 'kind' | 'crest', choices: string[]): void => {
    if (choices.includes(guild[field])) return;
    refuse(field, `must be one of ${choices.join(', ')}, not "${guild[field].slice(0, 40)}"`);
  };
  checkText('name', /[^A-Za-z ]/u, 'the letters A to Z and spaces');
  checkText('tag', /[^A-Z]/u, 'the letters A to Z');
  checkChoice('kind', charter.kinds);
  checkChoice(
    'crest',
    charter.crests.map(({ id }) => id),
  );
  return problems;
}
