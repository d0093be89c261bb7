import { X } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { dismissToast, MOST_AT_ONCE, useToasts, type Toast } from '../../state/toasts';
import { Button } from './Button';
import { keepClearOfControls } from './keep-clear';
import styles from './Toasts.module.css';

const LINGER_MS = 4000;
const LINGER_WITH_ACTION_MS = 12_000;
const PLACING_INTERVAL_MS = 400;

/** Each `Toasts` that is mounted. A dialog holds the keyboard, so it has its own, and the last shows. */
const useMounted = create<string[]>(() => []);

export function Toasts(): ReactNode {
  const id = useId();
  useLayoutEffect(() => {
    useMounted.setState((ids) => [...ids, id], true);
    return () => useMounted.setState((ids) => ids.filter((other) => other !== id), true);
  }, [id]);
  return useMounted((ids) => ids.at(-1) === id) && <Messages />;
}

/** For an action that removes the control that had the focus. */
export function focusToastAction(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('[data-toast]:last-child [data-action]')?.focus(),
  );
}

function Messages(): ReactNode {
  const toasts = useToasts();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (toasts.length === 0) return;
    const element = list.current!;
    keepClearOfControls(element);
    // The page may change under a lasting message, so it is placed again.
    const timer = setInterval(() => {
      if (!element.matches(':hover')) keepClearOfControls(element);
    }, PLACING_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [toasts]);

  return (
    <section ref={list} className={styles.toasts} aria-label="Messages" aria-live="polite">
      {toasts.slice(-MOST_AT_ONCE).map((toast) => (
        <Message key={toast.id} {...toast} />
      ))}
    </section>
  );
}

function Message({ id, message, tone, action }: Toast): ReactNode {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (tone === 'refusal' || isHeld) return;
    const timer = setTimeout(() => dismissToast(id), action ? LINGER_WITH_ACTION_MS : LINGER_MS);
    return () => clearTimeout(timer);
  }, [id, tone, action, isHeld]);

  return (
    <div
      className={styles.toast}
      data-toast
      data-tone={tone}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={({ target }) => setHeld(isHeld || target.matches(':focus-visible'))}
      onBlur={() => setHeld(false)}
    >
      <p role={tone && 'alert'}>{message}</p>
      {action && (
        <Button
          small
          data-action
          onClick={() => {
            dismissToast(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button
        small
        variant="quiet"
        icon={X}
        aria-label="Dismiss"
        onClick={() => dismissToast(id)}
      />
    </div>
  );
}
