import { DropdownMenu as Radix } from 'radix-ui';
import { Fragment, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { shortcutOf, type UiCommand } from './commands';
import styles from './Popup.module.css';

export interface MenuPopupProps {
  /** The button that opened it. */
  opener: HTMLElement;
  groups: readonly (readonly UiCommand[])[];
  onClose: () => void;
}

export function MenuPopup({ opener, groups, onClose }: MenuPopupProps): ReactNode {
  const { left, top, width, height } = opener.getBoundingClientRect();
  const startsOnItem = useRef(opener.matches(':focus-visible'));
  const close = (): void => {
    opener.focus();
    onClose();
  };
  return createPortal(
    <Radix.Root open modal={false} onOpenChange={onClose}>
      <Radix.Trigger asChild>
        <span aria-hidden className={styles.anchor} style={{ left, top, width, height }} />
      </Radix.Trigger>
      <Radix.Content
        className={styles.menu}
        aria-labelledby={undefined}
        aria-label={opener.ariaLabel ?? opener.textContent}
        align="end"
        sideOffset={6}
        collisionPadding={8}
        // Radix mounts after the key that opened it, so it cannot know to start on the first item.
        onFocus={({ currentTarget }) => {
          if (!startsOnItem.current) return;
          startsOnItem.current = false;
          currentTarget.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])')?.focus();
        }}
        onEscapeKeyDown={close}
        onCloseAutoFocus={(event) => event.preventDefault()}
        // The opener's own click closes the menu; closing first would make that click reopen it.
        onInteractOutside={(event) =>
          opener.contains(event.target as Node) && event.preventDefault()
        }
      >
        {groups
          .filter((commands) => commands.length > 0)
          .map((commands, index) => (
            <Fragment key={index}>
              {index > 0 && <Radix.Separator className={styles.separator} />}
              {commands.map((command, place) => (
                <Item key={place} command={command} onChosen={close} />
              ))}
            </Fragment>
          ))}
      </Radix.Content>
    </Radix.Root>,
    document.body,
  );
}

function Item({ command, onChosen }: { command: UiCommand; onChosen: () => void }): ReactNode {
  const { icon: Icon, label, enabled = true, run } = command;
  const shortcut = shortcutOf(command);
  const choose = (): void => {
    onChosen();
    run();
  };
  return (
    <Radix.Item className={styles.item} disabled={!enabled} onSelect={choose}>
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
