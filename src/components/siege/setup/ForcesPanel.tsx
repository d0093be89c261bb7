import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { headcountOf, type Alliance } from '../../../engine/siege/scenario';
import { MOST_PLAYERS } from '../../../engine/siege/model/forces';
import { MOST_ALLIANCES } from '../../../engine/siege/model/fields';
import { countOf, formatNumber } from '../../../engine/words';
import { takeCommand, useSiegeEditor, useOurs } from '../../../state/siege/editor';
import { newAlliance, newGroup } from '../../../state/siege/forces';
import { useGameData } from '../../../state/siege/game-data';
import { useViewing } from '../../../state/siege/viewing';
import { editAlliance, editScenario } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { nameFault } from '../../documents/actions';
import { Button } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { NumberField, TextField } from '../../ui/TextField';
import type { PanelProps } from '../panel-props';
import { AllianceToken, GroupToken } from '../Tokens';
import { describeTroops, GroupEditor } from './GroupEditor';
import panels from '../Panels.module.css';

export function ForcesPanel({ source, scenario }: PanelProps): ReactNode {
  const data = useGameData();
  const { alliances, bystanders } = scenario;
  const chosen = useOurs(scenario);
  const addAttacker = (): void => {
    const added = newAlliance(data, alliances);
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
      <Groups key={chosen} source={source} scenario={scenario} index={chosen} />
      <NumberField
        label="Bystanders"
        hint="They have no side. Killing one makes an outlaw."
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
          options={crests.map((it) => ({ value: it.id, label: it.name }))}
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

function Groups({ source, scenario, index }: PanelProps & { index: number }): ReactNode {
  const data = useGameData();
  const field = useStatus(source, 'field');
  const [open, setOpen] = useState<number>();
  const alliance = scenario.alliances[index]!;
  const { groups } = alliance;
  const { markerSlots } = data.siege;
  const show = (slot: number): void => {
    setOpen(open === slot ? undefined : slot);
    useSiegeEditor.setState({ group: slot + 1 });
  };
  const add = (): void => {
    editAlliance(index, (draft) => draft.groups.push(newGroup(data, groups.length)));
    show(groups.length);
  };
  return (
    <Section title="Groups" aside={countOf(headcountOf(alliance), 'player')}>
      <ul className={panels.rows}>
        {groups.map((group, slot) => (
          <li key={slot}>
            <button className={panels.row} aria-expanded={open === slot} onClick={() => show(slot)}>
              <GroupToken group={slot + 1} />
              <span className={panels.stack}>
                <strong>{group.name}</strong>
                <small>{describeTroops(data, group)}</small>
              </span>
            </button>
            {open === slot && (
              <GroupEditor
                {...{ field, group, slot }}
                alliance={index}
                onPlaced={() => source.seek?.(0)}
                onRemoved={() => setOpen(undefined)}
              />
            )}
          </li>
        ))}
      </ul>
      {groups.length < markerSlots && (
        <Button small variant="quiet" icon={Plus} className={panels.add} onClick={add}>
          Add group {groups.length + 1} of {markerSlots}
        </Button>
      )}
    </Section>
  );
}
