import {
  useEffect,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import styles from './Popup.module.css';

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  /** Must have a name of its own for screen readers. */
  children: ReactElement;
}

/** Radix's would bring its positioning engine, a tenth of the first screen's script, for one label. */
export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  const [box, setBox] = useState<DOMRect>();
  const hide = (): void => setBox(undefined);
  const show = ({ currentTarget }: SyntheticEvent): void =>
    setBox(currentTarget.firstElementChild!.getBoundingClientRect());
  useEffect(() => {
    if (!box) return;
    const shown = new AbortController();
    for (const type of ['keydown', 'pointerdown', 'scroll']) {
      addEventListener(type, () => setBox(undefined), { capture: true, signal: shown.signal });
    }
    return () => shown.abort();
  }, [box]);

  return (
    <span
      className={styles.host}
      onPointerEnter={(event) => event.pointerType === 'mouse' && show(event)}
      onPointerLeave={hide}
      onFocusCapture={(event) => event.target.matches(':focus-visible') && show(event)}
      onBlurCapture={hide}
    >
      {children}
      {box &&
        createPortal(
          <div role="tooltip" className={styles.tooltip} style={beside(box)}>
            {text}
            {shortcut && <kbd>{shortcut}</kbd>}
          </div>,
          document.body,
        )}
    </span>
  );
}

/** Opens towards the middle of the window, so it never leaves it. */
function beside({ left, right, top, bottom }: DOMRect): CSSProperties {
  return {
    ...(left < innerWidth / 2 ? { left } : { right: innerWidth - right }),
    ...(top < innerHeight / 2 ? { top: bottom + 6 } : { bottom: innerHeight - top + 6 }),
  };
}
