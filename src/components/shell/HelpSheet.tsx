import type { ReactNode } from 'react';
import { commandGroups } from '../ui/commands';
import { Dialog } from '../ui/Dialog';
import { describeKey } from '../ui/keys';
import { Section } from '../ui/Section';
import styles from './HelpSheet.module.css';

export function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const groups = commandGroups()
    .map(([heading, commands]) => ({ heading, commands: commands.filter(({ keys }) => keys) }))
    .filter(({ commands }) => commands.length > 0);
  return (
    <Dialog wide title="Keyboard shortcuts" onClose={onClose}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div className={styles.columns} tabIndex={0}>
        {groups.map(({ heading, commands }) => (
          <Section key={heading} title={heading}>
            <dl>
              {commands.map(({ label, keys = [] }, place) => (
                <div key={place} className={styles.row}>
                  <dt>{label}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{describeKey(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
