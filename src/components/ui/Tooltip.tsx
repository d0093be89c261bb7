import { Suspense, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { deferred } from './deferred';
import styles from './Popup.module.css';

const TooltipPopup = deferred(async () => (await import('./TooltipPopup')).TooltipPopup);

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  /** Must have a name of its own for screen readers. */
  children: ReactElement;
}

/** Like a menu's, its popup loads after the first screen, to which it would add 15 kB. */
export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  const [opener, setOpener] = useState<Element>();
  const hide = (): void => setOpener(undefined);
  const show = ({ currentTarget }: SyntheticEvent): void =>
    setOpener(currentTarget.firstElementChild!);
  return (
    <span
      className={styles.host}
      onPointerEnter={(event) => event.pointerType === 'mouse' && show(event)}
      onPointerLeave={hide}
      onFocusCapture={(event) => event.target.matches(':focus-visible') && show(event)}
      onBlurCapture={hide}
    >
      {children}
      <Suspense>
        {opener && (
          <TooltipPopup opener={opener} onClose={hide}>
            {text}
            {shortcut && <kbd>{shortcut}</kbd>}
          </TooltipPopup>
        )}
      </Suspense>
    </span>
  );
}
