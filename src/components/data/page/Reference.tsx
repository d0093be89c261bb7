import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { referenceMarkdown, referenceOf } from '../../../engine/drafts/rules-reference/full';
import { useOpenDraft } from '../../../state/data/drafts';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { download } from '../../ui/transfer';
import styles from '../Data.module.css';
import { useAssessed, useDesign } from '../design';
import { PlainTable } from '../PlainTable';

export function Reference(): ReactNode {
  const { notes } = useDesign();
  const assessed = useAssessed();
  const session = useOpenDraft();
  if (!assessed) return null;
  if (!assessed.city)
    return <Notice tone="refusal">Fix the errors in the city’s tables first.</Notice>;
  const chapters = referenceOf(assessed.city, assessed.data);
  const save = (): void => download('rules reference', '.md', `${referenceMarkdown(chapters)}\n`);
  return (
    <>
      <div className={styles.toolbar}>
        <h2>The rules {notes.length > 0 ? `under “${session.present.name}”` : 'as bundled'}</h2>
        <Button icon={Download} onClick={save}>
          Export Markdown
        </Button>
      </div>
      {chapters.map(({ title, text, table }) => (
        <Section key={title} title={title}>
          {text && <p className={styles.prose}>{text}</p>}
          <PlainTable label={title} rows={table} />
        </Section>
      ))}
    </>
  );
}
