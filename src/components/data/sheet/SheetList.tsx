import { memo, type ReactNode } from 'react';
import { errorsIn } from '../../../engine/drafts/lint/finding';
import { AREAS } from '../../../engine/drafts/registry';
import { sheetAt, SHEETS, type Sheet } from '../../../engine/drafts/sheets/sheet';
import { groupBy } from '../../../engine/lists';
import { countOf } from '../../../engine/words';
import { showSheet, useDataScreen } from '../../../state/data/screen';
import { Section } from '../../ui/Section';
import styles from '../Data.module.css';
import { useDesign } from '../design';

export function SheetList(): ReactNode {
  const { notes, assessment } = useDesign();
  const open = useDataScreen(({ view, sheet }) => view === 'tables' && sheet);
  const changes = groupBy(notes, ({ at }) => sheetAt(at));
  const errors = groupBy(errorsIn(assessment?.findings ?? []), ({ path }) => sheetAt(path));
  return AREAS.map(({ title, tables }) => (
    <Section key={title} title={title}>
      <ul>
        {SHEETS.filter(({ file }) => tables.some((table) => table.file === file)).map((sheet) => (
          <Entry
            key={sheet.id}
            sheet={sheet}
            isOpen={sheet === open}
            errors={errors.get(sheet)?.length}
            changes={changes.get(sheet)?.length}
          />
        ))}
      </ul>
    </Section>
  ));
}

interface EntryProps {
  sheet: Sheet;
  isOpen: boolean;
  errors?: number;
  changes?: number;
}

const Entry = memo(function Entry({ sheet, isOpen, errors, changes }: EntryProps): ReactNode {
  return (
    <li>
      <button className={styles.entry} aria-current={isOpen} onClick={() => showSheet(sheet)}>
        <span>{sheet.title}</span>
        {errors ? (
          <span className={styles.badge} data-tone="refusal">
            {countOf(errors, 'error')}
          </span>
        ) : (
          changes && <span className={styles.badge}>{countOf(changes, 'change')}</span>
        )}
      </button>
    </li>
  );
});
