import type { ReactNode } from 'react';
import type { Group } from '../../../engine/siege/model/forces';
import { Select } from '../../ui/Select';

interface NamePickerProps {
  groups: Group[];
  group: number;
  name: string | undefined;
  onPick: (player: { group: number; name?: string }) => void;
}

/** Shows nothing for an alliance that was entered by numbers alone. */
export function NamePicker({ groups, group, name, onPick }: NamePickerProps): ReactNode {
  const players = groups
    .flatMap(({ members }, slot) =>
      members.flatMap((member) => (member.name ? [{ group: slot + 1, name: member.name }] : [])),
    )
    .toSorted((a, b) => a.name.localeCompare(b.name));
  if (players.length === 0) return null;
  const options = players.map((player, value) => ({
    value,
    label: `${player.name} (group ${player.group})`,
  }));
  return (
    <Select
      label="You are"
      value={players.findIndex((player) => player.group === group && player.name === name)}
      options={[{ value: -1, label: 'Pick your name…' }, ...options]}
      onChange={(index) => onPick(players[index] ?? { group, name: undefined })}
    />
  );
}
