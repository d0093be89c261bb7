import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { catapultsFor } from '../../../engine/siege/catapults';
import { landmarksOf, landmarkAt } from '../../../engine/siege/landmarks';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Point } from '../../../engine/siege/map/tiles';
import type { Group } from '../../../engine/siege/model/forces';
import type { ScriptLine, ScriptPart } from '../../../engine/siege/scenario';
import { capitalised } from '../../../engine/words';
import {
  ACTIONS,
  commandSchema,
  partsOf,
  type Action,
  type Aim,
} from '../../../engine/siege/model/command';
import { ACTION_WORDS } from '../../../engine/siege/wording/orders';
import { structureTitle, titleById } from '../../../engine/siege/wording/places';
import { Button, ButtonRow } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { AimFields } from './AimFields';
import { TriggerFields } from './TriggerFields';
import { PlaceButton } from '../PlaceButton';
import { RowEditor } from '../RowEditor';
import { TileFields, type TileFieldsProps } from '../TileFields';

interface LineEditorProps {
  field: Battlefield;
  part: ScriptPart;
  groups: Group[];
  line: ScriptLine;
  /** The rest of this part of the script. */
  others: ScriptLine[];
  /** The playhead, for a line that changes from an event to a time. */
  now: () => number;
  onChange: (line: ScriptLine) => void;
  onDelete: () => void;
}

/** Keeps as much of the line as the new action has a use for: the schema drops the rest. */
function withAction({ field, part, line }: LineEditorProps, action: Action): ScriptLine {
  const { x, y } = landmarksOf(field)[0]!;
  const catapult = catapultsFor(field, part)[0]?.number ?? 1;
  const command = { group: 1, gate: 1, catapult, zone: 1, x, y, ...line, action };
  return { when: line.when, ...commandSchema.parse(command) };
}

export function LineEditor(props: LineEditorProps): ReactNode {
  const { field, part, groups, line, onChange, onDelete } = props;
  const { group, gate, point, aim } = partsOf(line);
  const gates = field.structures.filter(({ kind }) => kind === 'gate');
  const isAllowed = {
    marker: true,
    'life-stone': true,
    gate: part === 'defending' && gates.length > 0,
    catapult: catapultsFor(field, part).length > 0,
  };
  const actions = ACTIONS.filter((action) => isAllowed[partsOf(withAction(props, action)).sets]);
  const change = (parts: { group: number } | { gate: number } | Aim | Point): void =>
    onChange({ ...line, ...parts });
  const moveTo = ({ x, y }: Point): void => change({ x, y });
  return (
    <RowEditor label="Script line">
      <FieldRow>
        <TriggerFields
          {...props}
          when={line.when}
          onChange={(when) => onChange({ ...line, when })}
        />
      </FieldRow>
      <FieldRow>
        <Select
          label="Order"
          value={line.action}
          options={actions.map((value) => ({ value, label: ACTION_WORDS[value].label }))}
          onChange={(action) => onChange(withAction(props, action))}
        />
        {gate !== undefined && (
          <Select
            label="Gate"
            value={gate}
            options={gates.map((it) => ({ value: it.id, label: structureTitle(field, it) }))}
            onChange={(chosen) => change({ gate: chosen })}
          />
        )}
        {group !== undefined && (
          <Select
            label="Group"
            value={group}
            options={groups.map((it, slot) => ({
              value: slot + 1,
              label: `${slot + 1} ${it.name}`,
            }))}
            onChange={(chosen) => change({ group: chosen })}
          />
        )}
      </FieldRow>
      {aim && <AimFields {...{ field, part, aim }} onChange={change} />}
      {point && <PlaceFields field={field} tile={point} onChange={moveTo} />}
      <ButtonRow>
        {point && <PlaceButton label="Pick on the map" onPlace={moveTo} />}
        <Button small icon={Trash2} aria-label="Delete the order" onClick={onDelete}>
          Delete
        </Button>
      </ButtonRow>
    </RowEditor>
  );
}

function PlaceFields(props: TileFieldsProps): ReactNode {
  const { field, tile, onChange } = props;
  const landmarks = landmarksOf(field);
  const here = landmarkAt(field, tile);
  const index = landmarks.findIndex(({ kind, id }) => kind === here?.kind && id === here.id);
  return (
    <>
      <Select<number | 'A tile'>
        label="Where"
        value={here ? index : 'A tile'}
        options={landmarks.map(({ kind, id, name }, value) => ({
          value,
          label:
            kind === 'gate' || kind === 'statue' ? titleById(field, kind, id) : capitalised(name),
        }))}
        onChange={(chosen) => onChange(landmarks[Number(chosen)]!)}
      />
      <TileFields {...props} />
    </>
  );
}
