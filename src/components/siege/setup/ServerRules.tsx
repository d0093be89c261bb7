import { Fragment, type ReactNode } from 'react';
import type { ServerSwitches } from '../../../engine/data/fighter-schema';
import type { Scenario } from '../../../engine/siege/scenario';
import { SWITCH_NAMES, switchesOf } from '../../../engine/siege/server-switches';
import { useGameData } from '../../../state/siege/game-data';
import { editScenario } from '../../../state/siege/scenarios';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import panels from '../Panels.module.css';

const SWITCH_WORDS: Record<keyof ServerSwitches, [label: string, does: string]> = {
  statuesLock: ['Statues lock the crown', 'Nobody can hold a switch while a statue stands.'],
  masterTakesCrown: ['Only the master takes the crown', 'Off: any attacker can take it.'],
  interruptionClears: [
    'An interruption resets the crown timer',
    'The seconds on the crown start again from 0. Off: they are kept.',
  ],
  respawnAtStone: ['Attackers respawn at their life stone', 'Off: always in their own area.'],
  areaSkillsHitAll: ['Area skills hurt all in their area', 'Off: they hurt only their target.'],
  gatesBlockTeleports: ['Closed gates block teleports', 'Off: a wizard jumps a gate like a wall.'],
};

/** The kind of game server, and each rule in which servers differ. */
export function ServerRules({ scenario }: { scenario: Scenario }): ReactNode {
  const data = useGameData();
  const server = scenario.server ?? data.servers[0]!.id;
  const [usual, switches] = [switchesOf(data, { server }), switchesOf(data, scenario)];
  const choose = (id: string): void =>
    void editScenario((draft) => {
      draft.server = id;
      for (const name of SWITCH_NAMES) delete draft[name];
    });
  const turn = (name: keyof ServerSwitches, isOn: boolean): void =>
    void editScenario((draft) => void (draft[name] = isOn === usual[name] ? undefined : isOn));
  const isCity = scenario.map.kind === 'city';
  const shown = SWITCH_NAMES.filter((name) => !isCity || name !== 'statuesLock');
  return (
    <Section title="Server">
      <Select
        label="Server"
        hideLabel
        value={server}
        options={optionsOf(data.servers)}
        onChange={choose}
      />
      {isCity && <p className={panels.note}>A Shrine locks the Cornerstone while it stands.</p>}
      {shown.map((name) => {
        const [label, does] = SWITCH_WORDS[name];
        return (
          <Fragment key={name}>
            <Switch label={label} checked={switches[name]} onChange={(isOn) => turn(name, isOn)} />
            <p className={panels.hint}>{does}</p>
          </Fragment>
        );
      })}
      {shown.some((name) => switches[name] !== usual[name]) && (
        <Button small onClick={() => choose(server)}>
          Go back to this server's rules
        </Button>
      )}
    </Section>
  );
}
