/** Without case or punctuation, so that "queens hair" finds Queen's Hair. */
export function wordsOf(text: string): string[] {
  const bare = text.toLowerCase().replaceAll(/['’]/g, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function holdsWords(text: string, typed: string): boolean {
  const held = wordsOf(text).join(' ');
  return wordsOf(typed).every((word) => held.includes(word));
}
