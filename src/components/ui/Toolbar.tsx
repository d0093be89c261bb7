import { memo, type ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import { shortcutOf, type UiCommand } from './commands';
import styles from './Toolbar.module.css';
import { useSteadyCallback } from './use-steady-callback';

interface ToolbarProps {
  label: string;
  at: 'top-left' | 'top-right' | 'bottom' | 'bottom-right';
  className?: string;
  children: ReactNode;
}

/** Floats over the map. */
export function Toolbar({ label, at, className, children }: ToolbarProps): ReactNode {
  return (
    <fieldset aria-label={label} className={classes(styles.toolbar, className)} data-at={at}>
      {children}
    </fieldset>
  );
}

interface CommandButtonProps {
  command: UiCommand;
  /** Show the label and key beside the icon, where there is room. */
  labelled?: boolean;
}

export function CommandButton({ command, labelled }: CommandButtonProps): ReactNode {
  const { icon, label, enabled, active } = command;
  const run = useSteadyCallback(command.run);
  return (
    <Face {...{ icon, label, enabled, active, run, labelled }} shortcut={shortcutOf(command)} />
  );
}

// Commands are made anew at every edit, and seldom look different.
const Face = memo(function Face(
  props: UiCommand & { shortcut?: string; labelled?: boolean },
): ReactNode {
  const { icon, label, enabled = true, active, run, shortcut, labelled } = props;
  const shared = {
    repeats: true,
    disabled: !enabled,
    'aria-pressed': active,
    onClick: () => run(),
  };
  if (icon && !labelled) {
    return <IconButton icon={icon} label={label} shortcut={shortcut} {...shared} />;
  }
  return (
    <Button
      variant="quiet"
      icon={icon}
      aria-label={label}
      title={label}
      className={styles.tool}
      {...shared}
    >
      <span className={icon && styles.word}>{label}</span>
      {shortcut && <kbd className={styles.word}>{shortcut}</kbd>}
    </Button>
  );
});
