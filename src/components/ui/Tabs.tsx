import { Suspense, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Boundary } from './Boundary';
import styles from './Segmented.module.css';

interface TabsProps<T> {
  label: string;
  tabs: readonly { value: T; label: string; badge?: number; content: ReactNode }[];
  /** Leave these two out and the tabs keep their own state. */
  value?: T;
  onChange?: (value: T) => void;
}

/** Only the open tab is rendered, and its content may be lazy. Radix's would not fit the first screen. */
export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>): ReactNode {
  const id = useId();
  const [own, setOwn] = useState<T>();
  const at = Math.max(
    0,
    tabs.findIndex((tab) => tab.value === (value ?? own)),
  );
  const open = tabs[at]!;
  const choose = (chosen: T): void => {
    // Tabs that stick to the top of a scrolled panel would open the next page halfway down.
    const page = document.getElementById(id)!;
    const list = page.previousElementSibling!;
    if (page.getBoundingClientRect().top < list.getBoundingClientRect().bottom)
      page.scrollIntoView();
    setOwn(chosen);
    onChange?.(chosen);
  };
  const steer = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const next = tabs.at(to % tabs.length)!.value;
    choose(next);
    document.getElementById(id + next)?.focus();
  };

  return (
    <div>
      <div role="tablist" aria-label={label} className={styles.track}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            id={id + tab.value}
            role="tab"
            aria-selected={tab === open}
            aria-controls={id}
            tabIndex={tab === open ? 0 : -1}
            className={styles.segment}
            onClick={() => choose(tab.value)}
            onKeyDown={steer}
          >
            {tab.label}
            {Boolean(tab.badge) && <span className={styles.badge}>{tab.badge}</span>}
          </button>
        ))}
      </div>
      <div
        key={open.value}
        id={id}
        role="tabpanel"
        aria-labelledby={id + open.value}
        tabIndex={0}
        className={styles.page}
      >
        <Boundary name={open.label}>
          <Suspense>{open.content}</Suspense>
        </Boundary>
      </div>
    </div>
  );
}
