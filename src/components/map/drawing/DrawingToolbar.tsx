import {
  Eraser,
  MousePointer2,
  MoveUpRight,
  Pencil,
  SquareDashed,
  StickyNote,
  Trash2,
  Type,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { DRAWING_INKS } from '../../../art/drawing/inks';
import { DRAWING_COLOURS } from '../../../engine/drawing/drawing';
import { capitalised } from '../../../engine/words';
import {
  chooseColour,
  closeDrawingTools,
  openDrawingTools,
  removeShape,
  selectedIn,
  selectNextShape,
  useDrawingEditor,
  type DrawingSlot,
} from '../../../state/drawing/editor';
import type { DrawingTool } from '../../../state/drawing/tools';
import { Button } from '../../ui/Button';
import { useCommands, type UiCommand } from '../../ui/commands';
import { CommandButton, Toolbar } from '../../ui/Toolbar';
import { focusMap } from '../use-map-keys';
import styles from './Drawing.module.css';

/** Each tool's key is its first letter. */
const ICONS: Record<DrawingTool, LucideIcon> = {
  move: MousePointer2,
  pen: Pencil,
  arrow: MoveUpRight,
  zone: SquareDashed,
  text: Type,
  note: StickyNote,
  erase: Eraser,
};

/** Takes the place of the map's own tools. */
export function DrawingToolbar({ slot }: { slot: DrawingSlot }): ReactNode {
  const editor = useDrawingEditor();
  const selected = selectedIn(slot.shapes, editor);
  const colour = selected?.colour ?? editor.colour;
  const tools = (Object.keys(ICONS) as DrawingTool[]).map((tool): UiCommand => ({
    label: capitalised(tool),
    icon: ICONS[tool],
    keys: [tool[0]!],
    active: editor.tool === tool,
    run: () => openDrawingTools(tool),
  }));
  const remove: UiCommand = {
    label: 'Remove the shape',
    icon: Trash2,
    keys: ['delete', 'backspace'],
    enabled: Boolean(selected),
    run: () => removeShape(slot, selected!),
  };
  const next = DRAWING_COLOURS[(DRAWING_COLOURS.indexOf(colour) + 1) % DRAWING_COLOURS.length]!;
  useCommands('Drawing', [
    ...tools,
    remove,
    { label: 'Next colour', keys: ['c'], run: () => chooseColour(slot, next) },
    { label: 'Select the next shape', keys: ['q'], run: () => selectNextShape(slot) },
    { label: 'Stop drawing', keys: ['s'], run: closeDrawingTools },
  ]);
  const finish = (): void => {
    closeDrawingTools();
    focusMap();
  };
  return (
    <Toolbar label="Drawing tools" at="top-left" className={styles.toolbar}>
      {tools.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      <CommandButton command={remove} />
      <div role="radiogroup" aria-label="Colour" className={styles.colours}>
        {DRAWING_COLOURS.map((name) => (
          <input
            key={name}
            type="radio"
            name="drawing-colour"
            aria-label={capitalised(name)}
            style={{ color: DRAWING_INKS[name] }}
            checked={name === colour}
            onChange={() => chooseColour(slot, name)}
          />
        ))}
      </div>
      <Button onClick={finish}>Done</Button>
    </Toolbar>
  );
}
