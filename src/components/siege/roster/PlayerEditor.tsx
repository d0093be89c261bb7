import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  JOBS,
  type Group,
  type Job,
  type Member,
  type OwnBuild,
} from '../../../engine/siege/model/forces';
import { JOB_WORDS } from '../../../engine/siege/wording/forces';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { ChoiceSelect } from '../forces/Members';
import styles from './Roster.module.css';

interface PlayerEditorProps {
  builds: OwnBuild[];
  groups: Group[];
  slot: number;
  member: Member;
  onChange: (member: Member) => void;
  onMove: (slot: number) => void;
  onRemove: () => void;
}

export function PlayerEditor(props: PlayerEditorProps): ReactNode {
  const { builds, groups, slot, member, onChange, onMove, onRemove } = props;
  return (
    <fieldset className={styles.editor} aria-label="The chosen player">
      <header>
        <bdi>{member.name}</bdi>
        <Switch
          label="Absent"
          checked={member.absent ?? false}
          onChange={(isAbsent) => onChange({ ...member, absent: isAbsent || undefined })}
        />
        <IconButton icon={Trash2} label="Remove the player" onClick={onRemove} />
      </header>
      <ChoiceSelect label="Class" {...{ builds, member, onChange }} />
      <Select<Job | 'none'>
        label="Job"
        value={member.job ?? 'none'}
        options={[
          { value: 'none', label: 'None' },
          ...JOBS.map((value) => ({ value, label: JOB_WORDS[value] })),
        ]}
        onChange={(job) => onChange({ ...member, job: job === 'none' ? undefined : job })}
      />
      <Select
        label="Group"
        value={slot}
        options={groups.map(({ name }, value) => ({ value, label: `${value + 1} ${name}` }))}
        onChange={onMove}
      />
    </fieldset>
  );
}
