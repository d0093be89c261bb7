import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

export const SlotContext = createContext<HTMLElement | null>(null);

/** Shows a screen's own controls at the right of the top bar. */
export function TopBarSlot({ children }: { children: ReactNode }): ReactNode {
  const slot = use(SlotContext);
  return slot && createPortal(children, slot);
}
