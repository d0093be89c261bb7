import type { ComponentProps, ReactNode } from 'react';
import type { AlmanacRules } from '../../engine/data/almanac-rules';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { LinkNotice, type OpenedLink } from './LinkNotice';
import styles from './ToolPage.module.css';

export interface ToolProps {
  rules: AlmanacRules;
}

interface ToolPageProps {
  link: OpenedLink;
  /** Beside the answer on a wide screen, and above it on a phone. */
  inputs?: ReactNode;
  /** The answer in a line. It is read out, and stays in view on a small screen. */
  summary: string;
  /** Where the figures come from, and how far to trust them. */
  credit: string;
  /** Without any, the summary stands in: it then says what the answer lacks. */
  children: ReactNode;
}

export function ToolPage({ link, inputs, summary, credit, children }: ToolPageProps): ReactNode {
  const isDamaged = link.unread.length > 0;
  const line = isDamaged ? 'No answer yet: part of the link cannot be read.' : summary;
  return (
    <>
      <LinkNotice {...link} />
      <div className={classes(styles.tool, Boolean(inputs) && styles.split)}>
        {inputs && <div className={styles.column}>{inputs}</div>}
        <div className={classes(styles.column, styles.answer)}>
          {(!isDamaged && children) || <Notice>{line}</Notice>}
          <p className={styles.credit}>{credit}</p>
        </div>
        <output className={styles.summary} data-testid="answer">
          {line}
        </output>
      </div>
    </>
  );
}

interface CardProps extends ComponentProps<typeof Section> {
  /** Stays in view beside long inputs. */
  pinned?: boolean;
}

export function Card({ pinned, ...props }: CardProps): ReactNode {
  return (
    <div className={classes(styles.card, pinned && styles.pinned)}>
      <Section {...props} />
    </div>
  );
}

/** Cards side by side where there is room. */
export function CardRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}

export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.figures}>{children}</dl>;
}

interface FigureProps {
  label: string;
  value: string;
  /** The one to read first. */
  lead?: boolean;
  children?: ReactNode;
}

export function Figure({ label, value, lead, children }: FigureProps): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd className={classes(styles.big, lead && styles.lead)}>{value}</dd>
      {children && <dd className={styles.caption}>{children}</dd>}
    </div>
  );
}
