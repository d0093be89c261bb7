import { Tabs as Radix } from 'radix-ui';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { Boundary } from './Boundary';
import styles from './Segmented.module.css';

interface TabsProps<T> {
  label: string;
  tabs: readonly { value: T; label: string; badge?: number; content: ReactNode }[];
  /** For more tabs than the panel is wide. */
  dense?: boolean;
  /** Leave these two out and the tabs keep their own state. */
  value?: T;
  onChange?: (value: T) => void;
}

/** Only the open tab is rendered, and its content may be lazy. */
export function Tabs<T extends string>(props: TabsProps<T>): ReactNode {
  const { label, tabs, dense, value, onChange } = props;
  const root = useRef<HTMLDivElement>(null);
  const [own, setOwn] = useState<T>();
  const open = tabs.find((tab) => tab.value === (value ?? own)) ?? tabs[0]!;
  const choose = (chosen: string): void => {
    // Tabs that stick to the top of a scrolled panel would open the next page halfway down.
    const [list, page] = root.current!.children;
    if (page!.getBoundingClientRect().top < list!.getBoundingClientRect().bottom)
      page!.scrollIntoView();
    setOwn(chosen as T);
    onChange?.(chosen as T);
  };
  return (
    <Radix.Root ref={root} value={open.value} onValueChange={choose}>
      <Radix.List aria-label={label} className={styles.track} data-dense={dense}>
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className={styles.segment}
            // Radix opens a tab on the press, which is held back while typed text waits for the click.
            onClick={() => tab !== open && choose(tab.value)}
          >
            {tab.label}
            {Boolean(tab.badge) && <span className={styles.badge}>{tab.badge}</span>}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content key={open.value} value={open.value} className={styles.page}>
        <Boundary name={open.label}>
          <Suspense>{open.content}</Suspense>
        </Boundary>
      </Radix.Content>
    </Radix.Root>
  );
}
