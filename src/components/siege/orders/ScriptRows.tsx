import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { ScriptLine } from '../../../engine/siege/scenario';
import { describeCommand, triggerWords } from '../../../engine/siege/wording/orders';
import { classes } from '../../ui/classes';
import panels from '../Panels.module.css';
import styles from './Phases.module.css';

interface PhaseRowProps {
  number: number;
  name: string;
  moment: string;
  isPresent: boolean;
  isOpen: boolean;
  /** Left out, the phase can only be read. */
  onToggle?: () => void;
}

export function PhaseRow(props: PhaseRowProps): ReactNode {
  const { number, name, moment, isPresent, isOpen, onToggle } = props;
  return (
    <li className={styles.phase} data-testid="phase">
      <button
        className={panels.row}
        aria-expanded={isOpen}
        aria-current={isPresent && 'step'}
        disabled={!onToggle}
        onClick={onToggle}
      >
        <span className={styles.number}>{number}</span>
        <span className={panels.stack}>
          <strong>{name}</strong>
          <small>{moment}</small>
        </span>
        {onToggle && <ChevronDown aria-hidden />}
      </button>
    </li>
  );
}

interface LineRowProps {
  field: Battlefield;
  line: ScriptLine;
  index: number;
  groups: { name: string }[];
  /** It waits for an arrival within its phase. */
  isLeg: boolean;
  /** Why it will never be obeyed. */
  fault?: string;
  /** Left out, the line can only be read. */
  onOpen?: (index: number | undefined) => void;
  /** Its editor, while that is open. */
  children: ReactNode;
}

export const LineRow = memo(function LineRow(props: LineRowProps): ReactNode {
  const { field, line, index, groups, isLeg, fault, onOpen, children } = props;
  return (
    <li data-testid="script-line">
      <button
        className={classes(panels.row, styles.line)}
        aria-expanded={Boolean(children)}
        disabled={!onOpen}
        onClick={() => onOpen?.(children ? undefined : index)}
      >
        <span className="visually-hidden">{triggerWords(field, line.when).short}</span>
        <span className={panels.grow}>
          {isLeg && <span className="muted">Then </span>}
          {describeCommand(field, { groups }, line)}
        </span>
      </button>
      <p className={panels.warning} aria-live="polite">
        {fault && `This order is never given: ${fault}.`}
      </p>
      {children}
    </li>
  );
});
