import type { ReactNode } from 'react';
import { errorsIn } from '../../../engine/drafts/lint/finding';
import { AREAS } from '../../../engine/drafts/registry';
import { sheetAt, SHEETS } from '../../../engine/drafts/sheets/sheet';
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
          <li key={sheet.id}>
            <button
              className={styles.entry}
              aria-current={sheet === open}
              onClick={() => showSheet(sheet)}
            >
              <span>{sheet.title}</span>
              {errors.has(sheet) ? (
                <span className={styles.badge} data-tone="refusal">
                  {countOf(errors.get(sheet)!.length, 'error')}
                </span>
              ) : (
                changes.has(sheet) && (
                  <span className={styles.badge}>
                    {countOf(changes.get(sheet)!.length, 'change')}
                  </span>
                )
              )}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  ));
}
