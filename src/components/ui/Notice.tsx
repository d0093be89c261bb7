import type { ReactNode } from 'react';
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

interface BannerProps extends Pick<NoticeProps, 'tone' | 'children'> {
  actions?: ReactNode;
}

/** A notice across the top of a screen. */
export function Banner({ tone = 'warning', actions, children }: BannerProps): ReactNode {
  return (
    <div className={styles.banner} data-tone={tone} role={tone === 'refusal' ? 'alert' : 'status'}>
      <p>{children}</p>
      {actions}
    </div>
  );
}
