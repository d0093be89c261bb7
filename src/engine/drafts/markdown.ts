/** Users' text, such that Markdown shows it and does nothing else with it. */
export function escapeMarkdown(text: string): string {
  return text
    .replaceAll(/\p{Cc}/gu, ' ')
    .replaceAll(/[\\`*[\]<>|~&]|(?<![a-z\d])_|_(?![a-z\d])|^#(?=[# ])/gi, '\\$&');
}

/** With columns padded to one width, so that the source reads as a table too. */
export function markdownTable(rows: readonly (readonly string[])[]): string {
  const [head = [], ...body] = rows.map((row) => row.map(escapeMarkdown));
  const widths = head.map((title, column) =>
    body.reduce((width, row) => Math.max(width, row[column]!.length), Math.max(3, title.length)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}
