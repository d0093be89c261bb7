import { LARGEST_NUMBER } from './numbers';
import { formatNumber } from './words';

export interface NumberRange {
  min?: number;
  max?: number;
  decimals?: boolean;
  /** The number is a percentage, so its sign may be typed with it. */
  percent?: boolean;
}

/** A number as people type it ("2,500", "2 500", "2.500", "1,5"), or what is wrong with it. */
export function readNumber(text: string, range: NumberRange): number | string {
  const { min = 0, max = LARGEST_NUMBER, decimals, percent } = range;
  const bare = (percent ? text.replace(/^\s*%|%\s*$/, '') : text)
    .replaceAll(/[\s'’]/g, '')
    .replace('−', '-');
  const grouped = decimals ? /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/ : /^-?[1-9]\d{0,2}([,.]\d{3})+$/;
  const plain = grouped.test(bare)
    ? bare.replaceAll(decimals ? ',' : /[,.]/g, '')
    : bare.replace(',', '.');
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain)) return 'Type a number';
  const value = Number(plain);
  if (!decimals && !Number.isInteger(value)) return 'Type a whole number';
  if (value < min) return `At least ${formatNumber(min)}`;
  if (value > max) return `At most ${formatNumber(max)}`;
  return value;
}
