import { DropdownMenu as Radix } from 'radix-ui';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { shortcutOf, type Command } from './commands';
import styles from './Popup.module.css';

interface MenuProps {
  trigger: ReactElement;
  /** A line is drawn between one group and the next. */
  groups: readonly (readonly Command[])[];
}

export function Menu({ trigger, groups }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.menu} align="end" sideOffset={6} collisionPadding={8}>
          {groups
            .filter((commands) => commands.length > 0)
            .map((commands, index) => (
              <Fragment key={commands[0]!.label}>
                {index > 0 && <Radix.Separator className={styles.separator} />}
                {commands.map((command) => (
                  <Item key={command.label} command={command} />
                ))}
              </Fragment>
            ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function Item({ command }: { command: Command }): ReactNode {
  const { icon: Icon, label, enabled = true, run } = command;
  const shortcut = shortcutOf(command);
  return (
    <Radix.Item className={styles.item} disabled={!enabled} onSelect={() => run()}>
      {Icon && <Icon aria-hidden />}
      <span>{label}</span>
      {shortcut && (
        <kbd className="wide-only" aria-hidden>
          {shortcut}
        </kbd>
      )}
    </Radix.Item>
  );
}
