const grouped = new Intl.NumberFormat('en-US');

/** 4175 → "4,175", with a real minus sign. */
export function formatNumber(value: number): string {
  return grouped.format(value === 0 ? 0 : value).replace('-', '−');
}

/** "+120", "−5", "0". */
export function signed(amount: number): string {
  return `${amount > 0 ? '+' : ''}${formatNumber(amount)}`;
}

/** "1 wall", "2 walls". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a; b; c and 4 more". Semicolons, since the items may hold coordinates. */
export function listOf(items: readonly string[], most = 3): string {
  const rest = items.length - most;
  return items.slice(0, most).join('; ') + (rest > 0 ? ` and ${formatNumber(rest)} more` : '');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
