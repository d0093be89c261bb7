import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './Popup.module.css';

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  /** Must have a name of its own for screen readers. */
  children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      {/* A dialog or a menu moves the focus too, and a tooltip would then take the next Escape. */}
      <Radix.Trigger
        asChild
        onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content side="bottom" sideOffset={6} collisionPadding={8} className={styles.tooltip}>
          {text}
          {shortcut && <kbd>{shortcut}</kbd>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
