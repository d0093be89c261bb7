import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { dismissToast, MOST_AT_ONCE, useToasts, type Toast } from '../../state/toasts';
import { Button } from './Button';
import styles from './Toasts.module.css';

const LINGER_MS = 4000;
const LINGER_WITH_ACTION_MS = 12_000;

export function Toasts(): ReactNode {
  const toasts = useToasts();
  return (
    <section className={styles.toasts} aria-label="Messages" aria-live="polite">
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
    >
      <p role={tone && 'alert'}>{message}</p>
      {action && (
        <Button
          small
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
