import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import styles from './Workspace.module.css';

export type PanelSide = 'left' | 'right';

interface Panel {
  label: string;
  /** Shown after the label on the sheet's handle, so that it is seen with the sheet closed. */
  summary?: ReactNode;
  content: ReactNode;
}

interface WorkspaceProps {
  left: Panel;
  right: Panel;
  /** Under the map: a timeline, say. */
  footer?: ReactNode;
  /** Which panel the bottom sheet shows. Leave these two out and the sheet keeps its own state. */
  sheet?: PanelSide | null;
  onSheetChange?: (side: PanelSide | null) => void;
  children: ReactNode;
}

const SIDES: readonly PanelSide[] = ['left', 'right'];

/** A map between two panels. On a narrow screen the panels become a sheet, below or beside it. */
export function Workspace(props: WorkspaceProps): ReactNode {
  const [ownSheet, setOwnSheet] = useState<PanelSide | null>(null);
  const { footer, sheet = ownSheet, onSheetChange = setOwnSheet, children } = props;
  return (
    <div className={styles.workspace}>
      <div className={styles.centre}>
        <div className={styles.map}>
          <Boundary name="The map">{children}</Boundary>
        </div>
        {footer && <Boundary name="This panel">{footer}</Boundary>}
      </div>
      <div className={styles.handle}>
        {SIDES.map((side) => (
          <Button
            key={side}
            variant="quiet"
            aria-expanded={sheet === side}
            onClick={() => onSheetChange(sheet === side ? null : side)}
          >
            {props[side].label} {props[side].summary}
            {sheet === side && <ChevronDown aria-hidden />}
          </Button>
        ))}
      </div>
      {SIDES.map((side) => (
        <section
          key={side}
          aria-label={props[side].label}
          className={styles[side]}
          data-open={sheet === side}
        >
          <Boundary name={`The ${props[side].label} panel`}>{props[side].content}</Boundary>
        </section>
      ))}
    </div>
  );
}
