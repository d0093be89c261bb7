import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { Point } from '../../../engine/siege/map/tiles';
import {
  MOST_PLAYERS,
  MOST_STRENGTH,
  resized,
  sizeOf,
  type Group,
  type OwnBuild,
} from '../../../engine/siege/model/forces';
import { usualGroup } from '../../../engine/siege/rough-numbers';
import { describeParties } from '../../../engine/siege/wording/forces';
import { countOf, listOf } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { removeGroup } from '../../../state/siege/forces';
import { editAlliance } from '../../../state/siege/scenarios';
import { nameFault } from '../../documents/actions';
import { Button, ButtonRow } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Switch } from '../../ui/Switch';
import { NumberField, TextField } from '../../ui/TextField';
import panels from '../Panels.module.css';
import { PlaceButton } from '../PlaceButton';
import { RowEditor } from '../RowEditor';
import { TileFields } from '../TileFields';
import styles from './Forces.module.css';
import { Members } from './Members';

const MOST_NAMES_SHOWN = 20;

interface GroupEditorProps {
  field: Battlefield;
  alliance: number;
  slot: number;
  group: Group;
  builds: OwnBuild[];
  onPlaced: () => void;
  onRemoved: () => void;
}

export function GroupEditor(props: GroupEditorProps): ReactNode {
  const { field, alliance, slot, group, builds, onPlaced, onRemoved } = props;
  const data = useGameData();
  const named = group.members.filter(({ name }) => name !== undefined);
  const set = (change: Partial<Group>): void =>
    editAlliance(alliance, ({ groups }) => Object.assign(groups[slot]!, change));
  const resize = (size: number): void => {
    const { members } =
      sizeOf(group) > 0 ? resized(group, size) : usualGroup(data, group.name, size, field);
    set({ members });
  };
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
      {named.length > 0 ? (
        <p className={panels.note}>
          {listOf(
            named.map(({ name }) => name!),
            MOST_NAMES_SHOWN,
          )}
        </p>
      ) : (
        <NumberField label="Players" value={sizeOf(group)} max={MOST_PLAYERS} onChange={resize} />
      )}
      <Members
        builds={builds}
        members={group.members}
        isCity={field.isCity}
        onChange={(members) => set({ members })}
      />
      <ul className={styles.parties} aria-label="Parties">
        {describeParties(data, group).map(({ count, mix }) => (
          <li key={mix}>
            <b>{countOf(count, 'party', 'parties')}</b> of {mix}
          </li>
        ))}
      </ul>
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
          placeholder={field.isCity ? '0' : 'all wizards'}
          min={0}
          max={100}
          onChange={(teleporters) => set({ teleporters })}
          onClear={() => set({ teleporters: undefined })}
        />
      </FieldRow>
      <Switch
        label="Extra area skill"
        checked={group.areaSkill}
        onChange={(areaSkill) => set({ areaSkill })}
      />
      <Switch label="Pets" checked={group.pets} onChange={(pets) => set({ pets })} />
      <p className={panels.note}>{group.start ? 'Starts at' : 'Starts where its side respawns.'}</p>
      {group.start && (
        <TileFields field={field} tile={group.start} onChange={(start) => set({ start })} />
      )}
      <ButtonRow>
        <PlaceButton label="Choose where it starts" onPlace={place} />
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
