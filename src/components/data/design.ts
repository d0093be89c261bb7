import { createContext, use } from 'react';
import type { DraftDesign } from '../../state/data/design';

export const DesignContext = createContext<DraftDesign | null>(null);

export function useDesign(): DraftDesign {
  return use(DesignContext)!;
}
