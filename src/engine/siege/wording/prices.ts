import { countOf, formatNumber } from '../../words';
import type { Price } from '../model/fields';

export function formatPrice({ zen, jewels }: Price): string {
  return `${formatNumber(zen)} Zen${jewels > 0 ? `, ${countOf(jewels, 'jewel')}` : ''}`;
}
