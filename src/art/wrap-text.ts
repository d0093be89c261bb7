/** Breaks text at spaces, and between letters where a word alone is too long for a line. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const letters = (word: string): string[] =>
    Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const pieces = text
    .trim()
    .split(/(?<=\s)/)
    .flatMap((word) => (fits(word.trimEnd()) ? word : letters(word)));
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
