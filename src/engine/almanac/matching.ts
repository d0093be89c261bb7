/** Words that join names, and say nothing themselves. */
const JOINING_WORDS = new Set('a an the of on in at and with x vs against'.split(' '));

const SYNONYMS = new Map([
  ['wood', 'forest'],
  ['big', 'large'],
  ['little', 'small'],
]);

/** Without case or punctuation, so that "queens hair" finds Queen's Hair. */
export function plainWordsOf(text: string): string[] {
  const bare = text.toLowerCase().replaceAll(/['’]/g, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isJoiningWord(word: string): boolean {
  return JOINING_WORDS.has(word);
}

/** The words to look for. "an" alone stays, since it may be the start of "ancient". */
export function keywordsOf(text: string): string[] {
  const words = plainWordsOf(text);
  return words.every(isJoiningWord) ? words : words.filter((word) => !isJoiningWord(word));
}

function singularOf(word: string): string {
  return word
    .replace(/men$/, 'man')
    .replace(/lves$/, 'lf')
    .replace(/(?<=x|ch|sh)es$|(?<=..[^s])s$/, '');
}

/** One spelling for "woods" and "forest", and for "pikemen" and "pikeman". */
export function stemOf(word: string): string {
  const singular = singularOf(word);
  return SYNONYMS.get(singular) ?? singular;
}

/** Whether each typed word is in the text. "desert" is not in "not desert", unless "not" is typed too. */
export function holdsWords(text: string, typed: string): boolean {
  const words = keywordsOf(typed);
  if (words.length === 0) return typed.trim() === '';
  const held = plainWordsOf(words.includes('not') ? text : text.replaceAll(/\bnot [^,)]*/gi, ''));
  return words.every((word) =>
    held.some((candidate) => candidate.includes(word) || candidate === singularOf(word)),
  );
}
