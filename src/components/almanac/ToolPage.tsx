import type { ComponentProps, ReactNode } from 'react';
import type { AlmanacRules } from '../../engine/data/almanac-rules';
import { listOf } from '../../engine/words';
import { classes } from '../ui/classes';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import styles from './ToolPage.module.css';

export interface ToolProps {
  rules: AlmanacRules;
}

interface ToolPageProps {
  unread: string[];
  /** Beside the answer on a wide screen, and above it on a phone. */
  inputs?: ReactNode;
  /** The answer in a line. It is read out, and stays in view on a phone. */
  summary: string;
  /** Where the figures come from, and how far to trust them. */
  credit: string;
  /** Without any, the summary stands in: it then says what the answer lacks. */
  children: ReactNode;
}

export function ToolPage({ unread, inputs, summary, credit, children }: ToolPageProps): ReactNode {
  const parts = unread.map((part) => (part.length > 80 ? `${part.slice(0, 80)}…` : part));
  return (
    <>
      {parts.length > 0 && (
        <Notice tone="refusal" title="Part of this link cannot be read." role="alert">
          Usual values stand in for {listOf(parts)}.
        </Notice>
      )}
      <div className={classes(styles.tool, Boolean(inputs) && styles.split)}>
        {inputs && <div className={styles.column}>{inputs}</div>}
        <div className={classes(styles.column, styles.answer)}>
          {children || <Notice>{summary}</Notice>}
          <p className={styles.credit}>{credit}</p>
        </div>
        <output className={styles.summary}>{summary}</output>
      </div>
    </>
  );
}

export function Card(props: ComponentProps<typeof Section>): ReactNode {
  return (
    <div className={styles.card}>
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
