import type { LucideIcon } from 'lucide-react';
import { memo, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { Tooltip } from './Tooltip';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'outline' | 'primary' | 'quiet';
  small?: boolean;
  icon?: LucideIcon;
  /** Every click of a quick run counts, as for Undo or a step. Otherwise a double click acts once. */
  repeats?: boolean;
}

// An icon builds its drawing anew at each render, which costs more than the rest of its button.
const Glyph = memo(function Glyph({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />;
});

export function Button({
  variant = 'outline',
  small,
  icon,
  repeats,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const look = classes(styles.button, styles[variant], small && styles.small, className);
  return (
    <button type="button" className={look} data-once={repeats ? undefined : true} {...rest}>
      {icon && <Glyph icon={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
}

export function IconButton({ label, shortcut, className, ...rest }: IconButtonProps): ReactNode {
  const look = classes(styles.square, className);
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button variant="quiet" aria-label={label} className={look} {...rest} />
    </Tooltip>
  );
}

export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
