import { describeMix } from '../../../engine/siege/wording/forces';
import {
  sizeOf,
  resized,
  MOST_PLAYERS,
  MOST_STRENGTH,
  type Group,
} from '../../../engine/siege/model/forces';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameData } from '../../../engine/data/game-data';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Point } from '../../../engine/siege/map/tiles';
import { useGameData } from '../../../state/siege/game-data';
import { removeGroup } from '../../../state/siege/forces';
import { editAlliance } from '../../../state/siege/scenarios';
import { nameFault } from '../../documents/actions';
import { Button, ButtonRow } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { NumberField, TextField } from '../../ui/TextField';
import panels from '../Panels.module.css';
import { PlaceButton } from '../PlaceButton';
import { RowEditor } from '../RowEditor';
import { TileFields } from '../TileFields';

/** "35 Ranged, 120 %, area skill". */
export function describeTroops(data: GameData, group: Group): string {
  const { strength, areaSkill, pets, teleporters } = group;
  const traits = [
    describeMix(data, group),
    strength !== 100 && `${strength} %`,
    areaSkill && 'area skill',
    pets && 'pets',
    teleporters !== undefined && `${teleporters} % teleport`,
  ];
  return traits.filter(Boolean).join(', ');
}

interface GroupEditorProps {
  field: Battlefield;
  alliance: number;
  slot: number;
  group: Group;
  onPlaced: () => void;
  onRemoved: () => void;
}

export function GroupEditor(props: GroupEditorProps): ReactNode {
  const { field, alliance, slot, group, onPlaced, onRemoved } = props;
  const { classes } = useGameData();
  const set = (change: Partial<Group>): void =>
    editAlliance(alliance, ({ groups }) => Object.assign(groups[slot]!, change));
  const place = (start: Point): void => {
    set({ start });
    onPlaced();
  };
  const remove = (): void => {
    editAlliance(alliance, (draft) => removeGroup(draft, slot + 1));
    onRemoved();
  };
  return (
    <RowEditor label="Group">
      <TextField
        label="Group name"
        value={group.name}
        check={nameFault}
        onChange={(name) => set({ name })}
      />
      <FieldRow>
        <NumberField
          label="Players"
          value={sizeOf(group)}
          min={0}
          max={MOST_PLAYERS}
          onChange={(size) => set(resized(group, size))}
        />
        <Select
          label="Class"
          value={group.members[0]?.class ?? ''}
          options={classes.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => set({ members: [{ class: id, count: sizeOf(group) }] })}
        />
      </FieldRow>
      <FieldRow>
        <NumberField
          label="Strength, %"
          percent
          value={group.strength}
          min={1}
          max={MOST_STRENGTH}
          onChange={(strength) => set({ strength })}
        />
        <NumberField
          label="Teleporters, %"
          percent
          value={group.teleporters}
          min={0}
          max={100}
          onChange={(teleporters) => set({ teleporters })}
          onClear={() => set({ teleporters: undefined })}
        />
      </FieldRow>
      <Switch
        label="Area skill"
        checked={group.areaSkill}
        onChange={(areaSkill) => set({ areaSkill })}
      />
      <Switch label="Pets" checked={group.pets} onChange={(pets) => set({ pets })} />
      <p className={panels.note}>{group.start ? 'Starts at' : 'Starts where its side respawns.'}</p>
      {group.start && (
        <TileFields field={field} tile={group.start} onChange={(start) => set({ start })} />
      )}
      <ButtonRow>
        <PlaceButton label="Place the start" onPlace={place} />
        {group.start && (
          <Button small onClick={() => set({ start: undefined })}>
            Clear
          </Button>
        )}
      </ButtonRow>
      <Button small icon={Trash2} onClick={remove}>
        Remove the group and its orders
      </Button>
    </RowEditor>
  );
}
