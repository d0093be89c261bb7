const grouped = new Intl.NumberFormat('en-US');

/** 4175 → "4,175", with a real minus sign. */
export function formatNumber(value: number): string {
  return grouped.format(value === 0 ? 0 : value).replace('-', '−');
}

/** "1 wall", "2 walls". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
