import { isJoiningWord, plainWordsOf } from './matching';

/** One unit of what a player typed or pasted. */
export interface Term {
  type: 'markup' | 'number' | 'word';
  /** As typed, for messages. */
  typed: string;
  /** In lower case, and without the "x" of "300x". */
  text: string;
}

const MARKUP = /\[@[^\]]*\]?/;
/** "2 500" is one number. "2k", "15%" and "500+" are none, so they fall to WORD. */
const NUMBER = /x?([-−]?\d+(?:[ '’]\d{3}(?!\d)|[,.]\d+)*)x?(?![\p{L}\p{N}%+]|[,.]\d)/u;
const WORD = /(?:[\p{L}\p{N}]|(?<=\p{L})['’](?=\p{L})|(?<=\d)(?:[%+]|[,.](?=\d)))+/u;
const TERM = new RegExp(`(${MARKUP.source})|${NUMBER.source}|${WORD.source}`, 'giu');

/** Everything in the text but punctuation and joining words. */
export function termsOf(text: string): Term[] {
  const terms = [...text.replaceAll(/\s+/g, ' ').matchAll(TERM)].map(
    ([typed, markup, number]): Term => {
      if (markup) return { type: 'markup', typed, text: markup.toLowerCase().replaceAll(' ', '') };
      if (number) return { type: 'number', typed, text: number };
      return { type: 'word', typed, text: plainWordsOf(typed).join('') };
    },
  );
  return terms.filter((term) => !isJoiningWord(term.text));
}

/** The game's icon markup, which players paste from profiles. */
export function fighterMarkup({ token }: { token: number }): string {
  return `[@i=5|${token}]`;
}

export function gearMarkup({ token }: { token: number }): string {
  return `[@c=${token}]`;
}
