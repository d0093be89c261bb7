import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { documentName } from '../../../engine/documents/fields';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import { LONGEST_PHASE_TEXT } from '../../../engine/siege/model/phase';
import type { Trigger } from '../../../engine/siege/model/trigger';
import {
  describePhase,
  movePhase,
  removePhase,
  retriggerPhase,
} from '../../../engine/siege/phases/edits';
import { phaseName, type Phase } from '../../../engine/siege/phases/phases';
import type { Alliance, ScriptPart } from '../../../engine/siege/scenario';
import { capitalised, countOf } from '../../../engine/words';
import { openPhase } from '../../../state/siege/phases';
import { editAlliance } from '../../../state/siege/scenarios';
import { DRAW_COMMAND } from '../../map/MapEditor';
import { Button, IconButton } from '../../ui/Button';
import { FieldRow } from '../../ui/Field';
import { TextField } from '../../ui/TextField';
import { RowEditor } from '../RowEditor';
import styles from './Phases.module.css';
import { TriggerFields } from './TriggerFields';

interface PhaseEditorProps {
  field: Battlefield;
  alliance: number;
  part: ScriptPart;
  phases: Phase[];
  index: number;
  now: () => number;
}

function checkName(name: string): string | undefined {
  const fault = documentName.safeParse(name).error?.issues[0]?.message;
  return fault && capitalised(`the name ${fault}`);
}

function checkText({ length }: string): string | undefined {
  const over = length - LONGEST_PHASE_TEXT;
  return over > 0 ? `Too long by ${countOf(over, 'character')}` : undefined;
}

export function PhaseEditor(props: PhaseEditorProps): ReactNode {
  const { field, alliance, part, phases, index, now } = props;
  const phase = phases[index]!;
  const others = phases.toSpliced(index, 1);
  const address = { part, when: phase.when };
  const describe = (change: Pick<Phase, 'name' | 'text'>): void =>
    editAlliance(alliance, (draft) => describePhase(draft, address, change));
  /** The phase is known by its trigger, so it is opened again under the new one. */
  const reopenAfter = (edit: (draft: Alliance) => Trigger): void => {
    let { when } = phase;
    editAlliance(alliance, (draft) => (when = edit(draft)));
    openPhase({ part, when });
  };
  const moveButton = (by: 1 | -1): ReactNode => (
    <IconButton
      small
      repeats
      icon={by < 0 ? ArrowUp : ArrowDown}
      label={by < 0 ? 'Move the phase earlier' : 'Move the phase later'}
      disabled={!phases[index + by]}
      onClick={() => reopenAfter((draft) => movePhase(draft, address, by))}
    />
  );
  return (
    <RowEditor label="Phase">
      <TextField
        label="Name"
        value={phase.name ?? ''}
        placeholder={phaseName(phase, index)}
        check={checkName}
        onChange={(name) => describe({ name: name.trim() })}
      />
      <FieldRow>
        <TriggerFields
          {...{ field, now }}
          when={phase.when}
          others={others.flatMap(({ lines }) => lines)}
          taken={others.map(({ when }) => when)}
          onChange={(when) =>
            reopenAfter((draft) => {
              retriggerPhase(draft, address, when);
              return when;
            })
          }
        />
      </FieldRow>
      <TextField
        label="What to tell the players"
        rows={4}
        value={phase.text ?? ''}
        check={checkText}
        onChange={(text) => describe({ text: text.trim() || undefined })}
      />
      <div className={styles.buttons}>
        <Button small icon={Pencil} onClick={() => DRAW_COMMAND.run()}>
          Draw it
        </Button>
        {moveButton(-1)}
        {moveButton(1)}
        <IconButton
          small
          icon={Trash2}
          label="Delete the phase and its orders"
          onClick={() => editAlliance(alliance, (draft) => removePhase(draft, address))}
        />
      </div>
    </RowEditor>
  );
}
