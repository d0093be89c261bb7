import { createContext, use } from 'react';
import type { Design } from '../../state/data/design';

export const DesignContext = createContext<Design | null>(null);

export function useDesign(): Design {
  return use(DesignContext)!;
}
