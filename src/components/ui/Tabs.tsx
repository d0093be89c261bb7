import { Tabs as Radix } from 'radix-ui';
import { Suspense, type ReactNode } from 'react';
import { Boundary } from './Boundary';
import styles from './Segmented.module.css';

interface TabsProps<T> {
  label: string;
  tabs: readonly { value: T; label: string; badge?: number; content: ReactNode }[];
  /** Leave these two out and the tabs keep their own state. */
  value?: T;
  onChange?: (value: T) => void;
}

/** Only the open tab is rendered, and its content may be lazy. */
export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>): ReactNode {
  return (
    <Radix.Root
      defaultValue={tabs[0]?.value}
      value={value}
      onValueChange={(chosen) => onChange?.(chosen as T)}
    >
      <Radix.List aria-label={label} className={styles.track}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value} className={styles.segment}>
            {tab.label}
            {Boolean(tab.badge) && <span className={styles.badge}>{tab.badge}</span>}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} className={styles.page}>
          <Boundary name={tab.label}>
            <Suspense>{tab.content}</Suspense>
          </Boundary>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
