import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Camera } from '../../../canvas/camera';
import { useDrawingEditor } from '../../../state/drawing/editor';
import { usePlanEditor } from '../../../state/plan/editor';
import { plans } from '../../../state/plan/plans';
import { useHistoryCommands } from '../../documents/use-document';
import { IconButton } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { CommandButton, Toolbar } from '../../ui/Toolbar';
import { RefusalCard } from './RefusalCard';
import { ToolOptions } from './ToolOptions';
import { useEditCommands } from './use-edit-commands';
import { useMapCommands, usePlanToolCommands } from './use-tool-commands';
import { useTurnCommands } from './use-turn-commands';

/** The bars that float over the map. */
export function PlanControls({ camera }: { camera: Camera }): ReactNode {
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const tools = usePlanToolCommands();
  const [fit, ...zoom] = useMapCommands(camera);
  const edits = useEditCommands();
  const turns = useTurnCommands();
  const history = useHistoryCommands(plans);
  const refused = usePlanEditor((editor) => editor.refused);
  return (
    <>
      {!isDrawing && (
        <Toolbar label="Tools" at="top-left">
          {tools.map((command) => (
            <CommandButton key={command.label} command={command} labelled />
          ))}
        </Toolbar>
      )}
      <Toolbar label="History and view" at="top-right">
        {[...history, fit!].map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        <Menu
          trigger={<IconButton icon={Ellipsis} label="More" />}
          groups={[Object.values(turns), Object.values(edits), zoom]}
        />
      </Toolbar>
      {refused ? <RefusalCard refused={refused} /> : <ToolOptions edits={edits} turns={turns} />}
    </>
  );
}
