import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_TIER } from '../../../engine/data/fighter-schema';
import { isSame } from '../../../engine/same';
import { everyChoice } from '../../../engine/siege/builds';
import { MOST_PLAYERS, type Member, type OwnBuild } from '../../../engine/siege/model/forces';
import { choiceName } from '../../../engine/siege/wording/forces';
import { useGameData } from '../../../state/siege/game-data';
import { Button, IconButton } from '../../ui/Button';
import type { FieldProps } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import panels from '../Panels.module.css';
import styles from './Forces.module.css';

interface ChoiceSelectProps extends FieldProps {
  builds: OwnBuild[];
  member: Member;
  onChange: (member: Member) => void;
}

/** A class and its tier, or one of the scenario's builds. */
export function ChoiceSelect({ builds, member, onChange, ...field }: ChoiceSelectProps): ReactNode {
  const data = useGameData();
  const choices = everyChoice(data, builds);
  const { class: classId, tier = DEFAULT_TIER, build } = member;
  const chosen = choices.findIndex((choice) =>
    isSame(choice, build === undefined ? { class: classId, tier } : { class: classId, build }),
  );
  return (
    <Select<number | string>
      {...field}
      value={chosen < 0 ? choiceName(data, member) : chosen}
      options={choices.map((choice, value) => ({ value, label: choiceName(data, choice) }))}
      onChange={(index) =>
        onChange({ ...member, tier: undefined, build: undefined, ...choices[Number(index)] })
      }
    />
  );
}

interface MembersProps {
  builds: OwnBuild[];
  members: Member[];
  isCity?: boolean;
  onChange: (members: Member[]) => void;
}

/** A row for each kind of unnamed player in a group. */
export function Members({ builds, members, isCity, onChange }: MembersProps): ReactNode {
  const data = useGameData();
  const add = (): void => {
    const usual = data.classes.filter(({ kind }) => kind === (isCity ? 'troop' : 'game'));
    const lacking = usual.find(({ id }) => members.every((member) => member.class !== id));
    onChange([...members, { class: (lacking ?? usual[0] ?? data.classes[0]!).id, count: 1 }]);
  };
  return (
    <div className={styles.members}>
      {members.map((member, index) => {
        if (member.name !== undefined) return null;
        const name = choiceName(data, member);
        return (
          <div key={index} className={styles.member}>
            <NumberField
              label={`How many: ${name}`}
              hideLabel
              value={member.count}
              max={MOST_PLAYERS}
              onChange={(count) => onChange(members.with(index, { ...member, count }))}
            />
            <ChoiceSelect
              label={`Class of row ${index + 1}`}
              hideLabel
              {...{ builds, member }}
              onChange={(changed) => onChange(members.with(index, changed))}
            />
            <IconButton
              small
              icon={X}
              label={`Remove: ${name}`}
              onClick={() => onChange(members.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button small repeats variant="quiet" icon={Plus} className={panels.add} onClick={add}>
        Add a class
      </Button>
    </div>
  );
}
