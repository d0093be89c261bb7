import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SiegeSource } from '../../../feed/source';
import { useDrawingEditor } from '../../../state/drawing/editor';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useStatus } from '../../../state/siege/use-source';
import { Button, IconButton } from '../../ui/Button';
import type { UiCommand } from '../../ui/commands';
import { Menu } from '../../ui/Menu';
import { CommandButton, Toolbar } from '../../ui/Toolbar';
import { GroupToken } from '../Tokens';
import styles from './Map.module.css';
import { useSiegeToolCommands, useViewCommands } from './use-map-commands';
import type { SceneProps } from './use-scene';

interface ControlsProps extends SceneProps {
  buttons?: UiCommand[];
  menu?: UiCommand[];
  canDraw: boolean;
  hidesTools?: boolean;
}

/** The bars that float over the map. */
export function SiegeControls(props: ControlsProps): ReactNode {
  const { source, scene, buttons = [], menu = [], canDraw, hidesTools } = props;
  const tools = useSiegeToolCommands(source, canDraw);
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const view = useViewCommands(source, scene);
  const shown = [...buttons, ...view.buttons];
  if (hidesTools) return null;
  return (
    <>
      {!isDrawing && (
        <Toolbar label="Tools" at="top-left" className={styles.tools}>
          {tools.map((command) => (
            <CommandButton key={command.label} command={command} labelled />
          ))}
        </Toolbar>
      )}
      <Toolbar label="View" at="bottom-right" className={styles.view}>
        {shown.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        <Menu
          trigger={<IconButton icon={Ellipsis} label="More" />}
          groups={[menu, shown, view.menuOnly]}
        />
      </Toolbar>
      {source.order && !isDrawing && <GroupStrip source={source} />}
    </>
  );
}

/** On a phone the list of groups is in the closed sheet, and an order should take two taps. */
function GroupStrip({ source }: { source: SiegeSource }): ReactNode {
  const { alliance, group } = useCommanded(source);
  const { groups } = useStatus(source, 'alliances')[alliance]!;
  if (groups.length === 0) return null;
  return (
    <Toolbar label="Groups" at="bottom" className={styles.groups}>
      {groups.map(({ name }, slot) => (
        <Button
          key={slot}
          variant="quiet"
          aria-label={`Group ${slot + 1}: ${name}`}
          aria-pressed={group === slot + 1}
          onClick={() => useSiegeEditor.setState({ group: slot + 1 })}
        >
          <GroupToken alliance={alliance} group={slot + 1} />
        </Button>
      ))}
    </Toolbar>
  );
}
