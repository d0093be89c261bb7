import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeMoment } from '../../../engine/siege/wording/briefing';
import { landmarksOf } from '../../../engine/siege/landmarks';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Point } from '../../../engine/siege/map/tiles';
import { placeName } from '../../../engine/siege/wording/narration';
import type { Group, ScriptLine, ScriptPart } from '../../../engine/siege/scenario';
import { capitalised } from '../../../engine/words';
import { Button, ButtonRow } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { ClockField } from '../ClockField';
import { PlaceButton } from '../PlaceButton';
import { RowEditor } from '../RowEditor';
import { TileFields, type TileFieldsProps } from '../TileFields';
import { triggersOf } from './script-words';

const AT_A_TIME = 'At a time';
const A_TILE = 'A tile';
const ORDERS = [
  { value: 'attack', label: 'Attack' },
  { value: 'defend', label: 'Defend' },
  { value: 'wait', label: 'Wait' },
  { value: 'release', label: 'Hand back' },
] as const;
const GATE_ACTIONS = [
  { value: 'open', label: 'Open gate' },
  { value: 'close', label: 'Close gate' },
] as const;

interface LineEditorProps {
  field: Battlefield;
  part: ScriptPart;
  groups: Group[];
  line: ScriptLine;
  /** The playhead, for a line that changes from an event to a time. */
  now: () => number;
  onChange: (line: ScriptLine) => void;
  onDelete: () => void;
}

function named(names: string[]): { value: string; label: string }[] {
  return names.map((name) => ({ value: name, label: name }));
}

/** Keeps as much of the line as the new action has a use for. */
function withAction(
  field: Battlefield,
  line: ScriptLine,
  action: ScriptLine['action'],
): ScriptLine {
  const { when, group, gate, x, y } = { group: 1, gate: 1, ...landmarksOf(field)[0]!, ...line };
  if (action === 'open' || action === 'close') return { when, action, gate };
  return action === 'release' ? { when, action, group } : { when, action, group, x, y };
}

export function LineEditor(props: LineEditorProps): ReactNode {
  const { field, part, groups, line, now, onChange, onDelete } = props;
  const { when } = line;
  const triggers = new Map(triggersOf(field).map((it) => [describeMoment(field, it), it]));
  const gates = field.structures.filter(({ kind }) => kind === 'gate');
  const worksGates = part === 'defending' && gates.length > 0;
  return (
    <RowEditor label="Script line">
      <FieldRow>
        <Select
          label="When"
          value={'second' in when ? AT_A_TIME : describeMoment(field, when)}
          options={named([AT_A_TIME, ...triggers.keys()])}
          onChange={(name) =>
            onChange({ ...line, when: triggers.get(name) ?? { second: Math.ceil(now()) } })
          }
        />
        {'second' in when && (
          <ClockField
            label="Time"
            hint="min:s, like 1:30"
            seconds={when.second}
            onChange={(second) => onChange({ ...line, when: { second } })}
          />
        )}
      </FieldRow>
      <FieldRow>
        <Select<ScriptLine['action']>
          label="Do"
          value={line.action}
          options={worksGates ? [...ORDERS, ...GATE_ACTIONS] : ORDERS}
          onChange={(action) => onChange(withAction(field, line, action))}
        />
        {'gate' in line ? (
          <Select
            label="Gate"
            value={line.gate}
            options={gates.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(gate) => onChange({ ...line, gate })}
          />
        ) : (
          <Select
            label="Group"
            value={line.group}
            options={groups.map((it, slot) => ({
              value: slot + 1,
              label: `${slot + 1} ${it.name}`,
            }))}
            onChange={(group) => onChange({ ...line, group })}
          />
        )}
      </FieldRow>
      {'x' in line && (
        <Target field={field} tile={line} onChange={({ x, y }) => onChange({ ...line, x, y })} />
      )}
      <ButtonRow>
        {'x' in line && (
          <PlaceButton
            label="Pick on the map"
            onPlace={({ x, y }) => onChange({ ...line, x, y })}
          />
        )}
        <Button small icon={Trash2} aria-label="Delete the line" onClick={onDelete}>
          Delete
        </Button>
      </ButtonRow>
    </RowEditor>
  );
}

function Target(props: TileFieldsProps): ReactNode {
  const { field, tile, onChange } = props;
  const landmarks = new Map<string, Point>(landmarksOf(field).map((it) => [it.name, it]));
  const name = capitalised(placeName(field, tile));
  return (
    <>
      <Select
        label="Where"
        value={landmarks.has(name) ? name : A_TILE}
        options={named([...landmarks.keys()])}
        onChange={(chosen) => onChange(landmarks.get(chosen)!)}
      />
      <TileFields {...props} />
    </>
  );
}
