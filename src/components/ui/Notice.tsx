import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import styles from './Notice.module.css';

interface NoticeProps {
  tone?: 'plain' | 'good' | 'warning' | 'refusal';
  title?: ReactNode;
  role?: 'alert';
  /** For a notice that stands in for a whole panel or screen. */
  centred?: boolean;
  children?: ReactNode;
}

export function Notice({ tone, title, role, centred, children }: NoticeProps): ReactNode {
  return (
    <div className={classes(styles.notice, centred && styles.centred)} data-tone={tone} role={role}>
      {title && <strong>{title} </strong>}
      {children}
    </div>
  );
}

export interface BannerAction extends Pick<ComponentProps<typeof Button>, 'variant'> {
  label: string;
  run: () => void;
}

interface BannerProps extends Pick<NoticeProps, 'tone' | 'children'> {
  actions?: (BannerAction | false | undefined)[];
  /** For what a plain button cannot do. */
  control?: ReactNode;
}

/** A notice across the top of a screen. */
export function Banner({ tone = 'warning', actions, control, children }: BannerProps): ReactNode {
  return (
    <div className={styles.banner} data-tone={tone} role={tone === 'refusal' ? 'alert' : 'status'}>
      <p>{children}</p>
      {actions?.map(
        (action, place) =>
          action && (
            <Button key={place} small variant={action.variant} onClick={() => action.run()}>
              {action.label}
            </Button>
          ),
      )}
      {control}
    </div>
  );
}
