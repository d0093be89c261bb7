import { Copy, Download } from 'lucide-react';
import { useCallback, useRef, type ReactNode } from 'react';
import { MARKED_MAP_SIZE, paintMarkedMap, type Mark } from '../../../art/siege/marked-map';
import { briefedScript, briefingOf, briefingText } from '../../../engine/siege/wording/briefing';
import type { ScriptLine } from '../../../engine/siege/scenario';
import { inReadingOrder, partFor } from '../../../engine/siege/script-lines';
import { partsOf } from '../../../engine/siege/model/command';
import { useOurs } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useStatus } from '../../../state/siege/use-source';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { copyText, download } from '../../ui/transfer';
import type { PanelProps } from '../panel-props';
import styles from './Briefing.module.css';

function marksOf(lines: ScriptLine[]): Mark[] {
  return inReadingOrder(lines).flatMap(([, line]) => partsOf(line).marker ?? []);
}

interface BriefingDialogProps extends PanelProps {
  note?: string;
  onClose: () => void;
}

/** The commanded alliance's orders, as text for chat and as a marked map. */
export function BriefingDialog(props: BriefingDialogProps): ReactNode {
  const { source, scenario, note, onClose } = props;
  const data = useGameData();
  const field = useStatus(source, 'field');
  const ours = useOurs(scenario);
  const { name } = scenario.alliances[ours]!;
  const sections = briefingOf(data, field, scenario, ours);
  const canvas = useRef<HTMLCanvasElement>(null);
  const title = `${scenario.name}: ${name}`;
  const { crest } = scenario.alliances[0]!;
  const paint = useCallback(
    (element: HTMLCanvasElement | null) => {
      canvas.current = element;
      const marks = marksOf(briefedScript(data, scenario, ours)[partFor(ours, 0)]);
      if (element)
        paintMarkedMap(
          element.getContext('2d')!,
          { data, field, crest },
          [name, scenario.name],
          marks,
          scenario.alliances[ours]!.drawing,
        );
    },
    [data, field, crest, name, scenario, ours],
  );

  const footer = (
    <>
      <Button
        icon={Download}
        onClick={() => canvas.current!.toBlob((picture) => download(title, '.png', picture!))}
      >
        Save the map
      </Button>
      <Button
        variant="primary"
        icon={Copy}
        onClick={() => copyText(briefingText(sections), 'Copied the briefing.')}
      >
        Copy all orders
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Briefing for ${name}`}
      description={note}
      wide
      footer={footer}
      onClose={onClose}
    >
      <div className={styles.briefing}>
        <canvas ref={paint} {...MARKED_MAP_SIZE} aria-hidden />
        <ul>
          {sections.map((section) => (
            <li key={section.title}>
              <strong>{section.title}</strong>
              <IconButton
                small
                icon={Copy}
                label={`Copy ${section.title}`}
                onClick={() => copyText(briefingText([section]), `Copied ${section.title}.`)}
              />
              {section.lines.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
