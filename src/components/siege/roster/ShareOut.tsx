import { useState, type ReactNode } from 'react';
import type { Group } from '../../../engine/siege/model/forces';
import type { ReadPlayer } from '../../../engine/siege/roster/reading';
import { newRoster } from '../../../engine/siege/roster/roster';
import { namedIn, sharedOut, withPlayersAdded } from '../../../engine/siege/roster/share-out';
import type { Scenario } from '../../../engine/siege/scenario';
import { countOf } from '../../../engine/words';
import { takeCommand } from '../../../state/siege/editor';
import { removeGroup } from '../../../state/siege/forces';
import { useGameData } from '../../../state/siege/game-data';
import { keepRoster, showRosterDialog } from '../../../state/siege/rosters';
import { editScenario } from '../../../state/siege/scenarios';
import { toastError } from '../../../state/toasts';
import { nameFault } from '../../documents/actions';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { TextField } from '../../ui/TextField';
import { whenFieldsValid } from '../../ui/typing';
import styles from './Roster.module.css';

interface ShareOutProps {
  scenario: Scenario;
  ours: number;
  players: ReadPlayer[];
  keptNames: string[];
}

/** The list dialog's last step. */
export function ShareOut({ scenario, ours, players, keptNames }: ShareOutProps): ReactNode {
  const data = useGameData();
  const { groups, name: guild } = scenario.alliances[ours]!;
  const [chosenCount, setCount] = useState<number>();
  const [typedName, setName] = useState<string>();
  const name = typedName ?? guild;
  const [keepsParties, setKeepsParties] = useState(true);
  const known = players.flatMap((one) =>
    one.class
      ? { name: one.name, class: one.class, party: keepsParties ? one.party : undefined }
      : [],
  );
  const unknown = players.length - known.length;
  const count = chosenCount ?? Math.max(groups.length, 1);

  const apply = (made: Group[]): void => {
    const isDone = editScenario(({ alliances }) => {
      const alliance = alliances[ours]!;
      while (alliance.groups.length > made.length) removeGroup(alliance, alliance.groups.length);
      alliance.groups = made;
    });
    if (!isDone) return;
    const kept = namedIn(made).map((one) => ({ name: one.name!, class: one.class }));
    keepRoster(newRoster(name, kept)).catch(toastError);
    showRosterDialog('parties');
  };
  const add = (): void => apply(withPlayersAdded(data, groups, known));
  const isReady = unknown === 0 && known.length > 0;
  const options = Array.from({ length: data.siege.markerSlots }, (_, fewer) => ({
    value: fewer + 1,
    label: countOf(fewer + 1, 'group'),
  }));
  return (
    <div className={styles.shareOut}>
      {players.some(({ party }) => party) && (
        <div className={styles.wholeRow}>
          <Switch
            label="Keep the list's parties"
            checked={keepsParties}
            onChange={setKeepsParties}
          />
        </div>
      )}
      <Select
        label="Alliance"
        value={ours}
        options={scenario.alliances.map((one, value) => ({ value, label: one.name }))}
        onChange={takeCommand}
      />
      <Select
        label={count < groups.length ? 'Groups (removes the others)' : 'Groups'}
        value={count}
        options={options}
        onChange={setCount}
      />
      <TextField
        label={keptNames.includes(name) ? 'Replace the roster' : 'Save the roster as'}
        live
        value={name}
        check={nameFault}
        onChange={setName}
      />
      <div>
        {namedIn(groups).length > 0 && (
          <Button disabled={!isReady} onClick={() => whenFieldsValid(add)}>
            Add to the present parties
          </Button>
        )}
        <Button
          variant="primary"
          disabled={!isReady}
          onClick={() => whenFieldsValid(() => apply(sharedOut(data, groups, known, count)))}
        >
          {unknown > 0
            ? `Choose ${countOf(unknown, 'class', 'classes')} first`
            : `Put ${countOf(known.length, 'player')} in parties`}
        </Button>
      </div>
    </div>
  );
}
