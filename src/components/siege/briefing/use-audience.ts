import { useMemo, useState } from 'react';
import { namedPlayers, type Player } from '../../../engine/siege/phases/duties';
import type { Alliance } from '../../../engine/siege/scenario';
import { groupTitle } from '../../../engine/siege/wording/forces';
import { useOwnName } from '../../../state/siege/briefing';
import { useGameData } from '../../../state/siege/game-data';

interface Audience {
  /** Nobody, while all the orders are shown. */
  player?: Player;
  /** For a `Select`. */
  choice: {
    value: number;
    options: { value: number; label: string }[];
    onChange: (value: number) => void;
  };
}

/** Whom the briefing is for: everyone, a named player, or a group. */
export function useAudience(alliance: Alliance): Audience {
  const { partySize } = useGameData().combat;
  const players = useMemo(
    (): Player[] => [
      ...namedPlayers(alliance.groups, partySize).toSorted((a, b) => a.name.localeCompare(b.name)),
      ...alliance.groups.map((_, slot) => ({ group: slot + 1 })),
    ],
    [alliance, partySize],
  );
  const [value, setValue] = useState(() =>
    players.findIndex(({ name }) => name && name === useOwnName.getState().name),
  );
  const labelOf = ({ name, group }: Player): string => {
    const isAlone = name && players.filter((other) => other.name === name).length === 1;
    return isAlone ? name : [name, groupTitle(alliance, group)].filter(Boolean).join(', ');
  };
  const options = players.map((player, at) => ({ value: at, label: labelOf(player) }));
  const onChange = (chosen: number): void => {
    setValue(chosen);
    useOwnName.setState({ name: players[chosen]?.name });
  };
  const everyone = {
    value: -1,
    label: players[0]?.name ? 'Your name…' : 'Everyone',
  };
  return { player: players[value], choice: { value, options: [everyone, ...options], onChange } };
}
