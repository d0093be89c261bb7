import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { countOf } from '../../../engine/words';
import { useOpenDraft } from '../../../state/data/drafts';
import { useDataScreen } from '../../../state/data/screen';
import { messageOf, toastError } from '../../../state/toasts';
import { Button, ButtonRow } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { chooseFiles } from '../../ui/transfer';
import { importPage, importPageFile } from '../actions';
import styles from '../Data.module.css';
import { useDesign } from '../design';
import { Paged } from '../Paged';

export function PageImport(): ReactNode {
  const { bundled } = useDesign();
  const text = useDataScreen(({ pageText }) => pageText);
  const [error, setError] = useState<string>();
  const read = (): void => {
    try {
      importPage(bundled, 'The pasted text', text);
      setError(undefined);
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  };
  const choose = (): void =>
    chooseFiles(([file]) => void (file && importPageFile(bundled, file).catch(toastError)));
  return (
    <>
      <div className={styles.toolbar}>
        <h2>Follow a game patch</h2>
      </div>
      <Result />
      <Section title="The game’s guild city page">
        <p className={styles.prose}>
          Select the whole page in your browser, copy it and paste it here. Its Markdown works too.
          You get a new draft. Press “Use as my rules” to check all your plans against it.
        </p>
        <Field hideLabel label="The text of the page" error={error}>
          {(control) => (
            <textarea
              {...control}
              className={classes(control.className, styles.paste)}
              value={text}
              spellCheck={false}
              onChange={({ target }) => useDataScreen.setState({ pageText: target.value })}
            />
          )}
        </Field>
        <ButtonRow>
          <Button variant="primary" disabled={text.trim() === ''} onClick={read}>
            Make a draft
          </Button>
          <Button icon={Upload} onClick={choose}>
            Choose a file
          </Button>
        </ButtonRow>
      </Section>
    </>
  );
}

function Result(): ReactNode {
  const { notes } = useDesign();
  const session = useOpenDraft();
  const result = useDataScreen(({ pageImport }) => pageImport);
  if (result?.draftId !== session.id) return null;
  const { unread, remarks } = result;
  const isClear = unread.length + remarks.length === 0;
  const unchanged = isClear
    ? 'The page agrees with the bundled data.'
    : 'The page makes no change, but check these.';
  const title = notes.length > 0 ? `The page makes ${countOf(notes.length, 'change')}.` : unchanged;
  return (
    <Notice tone={isClear ? 'good' : 'warning'} title={title}>
      {unread.length > 0
        ? `${countOf(unread.length, 'passage was', 'passages were')} not understood, and changed nothing.`
        : isClear && 'Every line was understood.'}
      <Paged label="Not understood" items={unread}>
        {({ number, text }) => (
          <>
            <span className="muted">Line {number}:</span> {text.slice(0, 300)}
          </>
        )}
      </Paged>
      <Paged label="Remarks" items={remarks}>
        {(remark) => remark}
      </Paged>
    </Notice>
  );
}
