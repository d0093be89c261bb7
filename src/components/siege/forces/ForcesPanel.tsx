import { Plus, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { headcountOf, type Alliance } from '../../../engine/siege/scenario';
import { MOST_PLAYERS } from '../../../engine/siege/model/forces';
import { MOST_ALLIANCES } from '../../../engine/siege/model/fields';
import { formatNumber } from '../../../engine/words';
import { takeCommand, useOurs } from '../../../state/siege/editor';
import { newAlliance } from '../../../state/siege/forces';
import { useGameData } from '../../../state/siege/game-data';
import { useViewing } from '../../../state/siege/viewing';
import { editAlliance, editScenario } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { nameFault } from '../../documents/actions';
import { Button } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import { NumberField, TextField } from '../../ui/TextField';
import type { PanelProps } from '../panel-props';
import { RosterSection } from '../roster/RosterSection';
import { AllianceToken } from '../Tokens';
import { Builds } from './Builds';
import { Groups } from './Groups';
import { Habits } from './Habits';
import { KillTimes } from './KillTimes';
import { RoughNumbers } from './RoughNumbers';
import panels from '../Panels.module.css';

export function ForcesPanel({ source, scenario }: PanelProps): ReactNode {
  const data = useGameData();
  const { alliances, bystanders } = scenario;
  const chosen = useOurs(scenario);
  const field = useStatus(source, 'field');
  const addAttacker = (): void => {
    const added = newAlliance(data, alliances, field.isCity);
    if (editScenario((draft) => void draft.alliances.push(added))) takeCommand(alliances.length);
  };
  return (
    <>
      <Section title="Alliances">
        <ul className={panels.rows}>
          {alliances.map((alliance, index) => (
            <li key={index}>
              <button
                className={panels.row}
                aria-pressed={index === chosen}
                onClick={() => takeCommand(index)}
              >
                <AllianceToken alliance={index} />
                <span className={panels.grow}>{alliance.name}</span>
                <small>
                  {formatNumber(headcountOf(alliance))} {index === 0 ? 'defend' : 'attack'}
                </small>
              </button>
            </li>
          ))}
        </ul>
        {alliances.length < MOST_ALLIANCES && (
          <Button small variant="quiet" icon={Plus} className={panels.add} onClick={addAttacker}>
            Add a rival attacker
          </Button>
        )}
        <Identity key={chosen} alliances={alliances} index={chosen} />
      </Section>
      <Fragment key={chosen}>
        <RosterSection alliance={alliances[chosen]!} />
        <Groups source={source} scenario={scenario} index={chosen} />
        <Section title="Rough numbers">
          <RoughNumbers alliance={alliances[chosen]!} index={chosen} isCity={field.isCity} />
        </Section>
        <KillTimes field={field} scenario={scenario} index={chosen} />
        <Habits alliance={alliances[chosen]!} index={chosen} />
      </Fragment>
      <Builds builds={scenario.builds} />
      <NumberField
        label="Bystanders"
        hint="Players on no side. Whoever kills one becomes an outlaw."
        value={bystanders}
        min={0}
        max={MOST_PLAYERS}
        onChange={(count) => editScenario((draft) => void (draft.bystanders = count))}
      />
    </>
  );
}

function Identity({ alliances, index }: { alliances: Alliance[]; index: number }): ReactNode {
  const { crests } = useGameData().city.charter;
  const { name, crest } = alliances[index]!;
  const isTaken = (text: string): boolean =>
    text !== name && alliances.some((other, at) => at !== index && other.name === text.trim());
  const remove = (): void => {
    useViewing.setState({ watching: undefined });
    editScenario((draft) => void draft.alliances.splice(index, 1));
  };
  return (
    <>
      <FieldRow>
        <TextField
          label="Alliance name"
          value={name}
          check={(text) =>
            nameFault(text) ?? (isTaken(text) ? 'Another alliance has this name' : undefined)
          }
          onChange={(text) => editAlliance(index, (draft) => (draft.name = text))}
        />
        <Select
          label="Crest"
          value={crest}
          options={optionsOf(crests)}
          onChange={(id) => editAlliance(index, (draft) => (draft.crest = id))}
        />
      </FieldRow>
      {index > 0 && alliances.length > 2 && (
        <Button small icon={Trash2} onClick={remove}>
          Remove the alliance
        </Button>
      )}
    </>
  );
}
