import { Tooltip as Radix } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './Popup.module.css';

const DELAY_MS = 400;

interface TooltipPopupProps {
  opener: Element;
  onClose: () => void;
  children: ReactNode;
}

export function TooltipPopup({ opener, onClose, children }: TooltipPopupProps): ReactNode {
  // It is not open until it shows, or it would take an Escape that is meant for a dialog.
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const { left, top, width, height } = opener.getBoundingClientRect();
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root open={isOpen} onOpenChange={onClose}>
        <Radix.Portal>
          <Radix.Trigger asChild>
            <span aria-hidden className={styles.anchor} style={{ left, top, width, height }} />
          </Radix.Trigger>
        </Radix.Portal>
        <Radix.Portal>
          <Radix.Content
            side="bottom"
            sideOffset={6}
            collisionPadding={8}
            className={styles.tooltip}
          >
            {children}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
