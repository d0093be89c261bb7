import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ReadPlayer } from '../../../engine/siege/roster/reading';
import { nameKey } from '../../../engine/siege/roster/roster';
import type { Scenario } from '../../../engine/siege/scenario';
import { useLibrary } from '../../../state/documents/library';
import { rosters, showRosterDialog, useRosterDialog } from '../../../state/siege/rosters';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { chooseFiles } from '../../ui/transfer';
import { KeptRosters } from './KeptRosters';
import { LEAVE_OUT, ReadPlayers } from './ReadPlayers';
import styles from './Roster.module.css';
import { ShareOut } from './ShareOut';
import { useReading } from './use-reading';

const EXAMPLE = 'Knight1 - BK\nWizard1 (SM)\nEE: Healer1, Healer2';

/** Takes a list, shows what was read, asks what is unclear, and only then shares it out. */
export function ListDialog({ scenario, ours }: { scenario: Scenario; ours: number }): ReactNode {
  const { file } = useRosterDialog();
  const kept = useLibrary(rosters)?.own ?? [];
  const [text, setText] = useState('');
  const [answers, setAnswers] = useState<ReadonlyMap<string, string>>(new Map());
  const { reading, fault } = useReading(text, file);

  const remembered = new Map(
    kept
      .toReversed()
      .flatMap(({ document }) => document.players.map((one) => [nameKey(one.name), one.class])),
  );
  const players = (reading?.players ?? []).map((player): ReadPlayer => {
    const key = nameKey(player.name);
    if (answers.has(key)) return { ...player, class: answers.get(key)! };
    // Only where the list says nothing: an unclear word may be a change of class.
    const known = player.class === null && !player.isUnclear ? remembered.get(key) : undefined;
    const note = [player.note, 'class from a saved roster'].filter(Boolean).join('; ');
    return known ? { ...player, class: known, note } : player;
  });
  const answer = (names: string[], id: string): void =>
    setAnswers(new Map([...answers, ...names.map((name) => [nameKey(name), id] as const)]));

  return (
    <Dialog
      title="Your guild's list"
      description="Chat text, names alone, cells from a sheet, or a CSV, .xlsx or Raid-Helper file. It stays in this browser, and e-mail addresses are not saved."
      wide
      footer={
        reading && (
          <ShareOut
            {...{ scenario, ours }}
            players={players.filter((player) => player.class !== LEAVE_OUT)}
            keptNames={kept.map(({ document }) => document.name)}
          />
        )
      }
      onClose={() => showRosterDialog()}
    >
      {!file && (
        <Field label="Paste the list">
          {(control) => (
            <textarea
              {...control}
              className={`${control.className} ${styles.list}`}
              rows={reading ? 4 : 7}
              spellCheck={false}
              placeholder={EXAMPLE}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          )}
        </Field>
      )}
      <ButtonRow>
        <Button
          small
          icon={Upload}
          onClick={() => chooseFiles(([one]) => showRosterDialog('list', one))}
        >
          Choose a file
        </Button>
        {file && (
          <Button small onClick={() => showRosterDialog('list')}>
            Paste a list instead
          </Button>
        )}
      </ButtonRow>
      {fault && (
        <Notice tone="refusal" role="alert">
          {fault}. Nothing has changed.
        </Notice>
      )}
      {reading ? (
        <ReadPlayers source={file?.name} reading={reading} answered={players} onAnswer={answer} />
      ) : (
        <KeptRosters kept={kept} />
      )}
    </Dialog>
  );
}
