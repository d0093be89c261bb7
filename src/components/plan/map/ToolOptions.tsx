import type { ReactNode } from 'react';
import { nameOf, priceOf, totalPriceOf } from '../../../engine/city/buildings';
import type { PlacedBuilding } from '../../../engine/city/plan';
import { formatTile } from '../../../engine/city/tiles';
import { countOf, formatNumber } from '../../../engine/words';
import { select, usePlanEditor } from '../../../state/plan/editor';
import { reranked } from '../../../state/plan/selection';
import { Button } from '../../ui/Button';
import type { UiCommand } from '../../ui/commands';
import { Segmented } from '../../ui/Segmented';
import { CommandButton, Toolbar } from '../../ui/Toolbar';
import { BuildingIcon } from '../BuildingIcon';
import { usePlanAnalysis } from '../analysis';
import styles from './Map.module.css';
import type { EditCommands } from './use-edit-commands';
import type { TurnCommands } from './use-turn-commands';

const WALL_SHAPES = [
  { value: 'line', label: 'Line' },
  { value: 'rectangle', label: 'Rectangle' },
] as const;
const HINTS = {
  wall: 'Drag to draw a wall',
  erase: 'Click or drag over buildings to erase them',
  mark: 'Click or drag over what is already built',
};

interface ToolOptionsProps {
  edits: EditCommands;
  turns: TurnCommands;
}

/** What can be done with the selection, or with the tool in hand. */
export function ToolOptions({ edits, turns }: ToolOptionsProps): ReactNode {
  const turning = [turns.clockwise, turns['left-right']];
  const tool = usePlanEditor((editor) => editor.tool);
  const selection = usePlanEditor((editor) => editor.selection);
  if (tool.name === 'select') {
    const { downgrade, duplicate, copy, remove, upgrade } = edits;
    return (
      selection.length > 0 && (
        <Toolbar label="Selection" at="bottom-right" className={styles.options}>
          <Subject buildings={selection} isPlaced />
          {upgrade.enabled && <Upgrade run={upgrade.run} building={selection[0]!} />}
          <Available
            commands={
              upgrade.enabled || downgrade.enabled
                ? [downgrade, remove]
                : [...turning, duplicate, copy, remove]
            }
          />
        </Toolbar>
      )
    );
  }
  return (
    <Toolbar label="Tool options" at="bottom-right" className={styles.options}>
      {tool.name === 'build' ? (
        <Subject buildings={tool.held} />
      ) : (
        <p className={styles.hint}>{HINTS[tool.name]}</p>
      )}
      {tool.name === 'wall' && (
        <Segmented
          label="Wall shape"
          value={tool.shape}
          options={WALL_SHAPES}
          onChange={(shape) => usePlanEditor.setState({ tool: { ...tool, shape } })}
        />
      )}
      {tool.name === 'build' && (
        <Available commands={[edits.upgrade, edits.downgrade, ...turning]} />
      )}
      <Button onClick={() => select([])}>Done</Button>
    </Toolbar>
  );
}

function Available({ commands }: { commands: UiCommand[] }): ReactNode {
  return commands
    .filter(({ enabled }) => enabled)
    .map((command) => <CommandButton key={command.label} command={command} />);
}

function Subject(props: { buildings: readonly PlacedBuilding[]; isPlaced?: boolean }): ReactNode {
  const { buildings, isPlaced } = props;
  const { rules } = usePlanAnalysis();
  const first = buildings[0]!;
  const isOne = buildings.length === 1;
  return (
    <div className={styles.subject}>
      <BuildingIcon building={first} />
      <p aria-live="polite">
        <strong>{isOne ? nameOf(rules, first) : countOf(buildings.length, 'building')}</strong>
        <small>
          {formatNumber(totalPriceOf(rules, buildings))} gold
          {isOne && isPlaced && ` · at ${formatTile(first)}`}
        </small>
      </p>
    </div>
  );
}

function Upgrade({ run, building }: { run: () => void; building: PlacedBuilding }): ReactNode {
  const { rules } = usePlanAnalysis();
  const gold = priceOf(rules, reranked(rules, building, 1)!) - priceOf(rules, building);
  return <Button onClick={() => run()}>Upgrade for {formatNumber(gold)} gold</Button>;
}
