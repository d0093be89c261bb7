import { memo, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import type { Draft } from '../../engine/drafts/draft';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { countOf } from '../../engine/words';
import { useBundled } from '../../state/data/bundled';
import { showDataView, useDataScreen } from '../../state/data/screen';
import { drafts } from '../../state/data/drafts';
import { formatOf } from '../../state/documents/files';
import { openFile } from '../documents/actions';
import { DocumentBanners } from '../documents/DocumentBanners';
import { useAddressedDocument } from '../documents/use-document';
import { useIncomingFiles } from '../shell/incoming';
import { Workspace } from '../shell/Workspace';
import { Tabs } from '../ui/Tabs';
import { importSpreadsheetFile, importPageFile } from './actions';
import styles from './Data.module.css';
import { DataIntro } from './DataIntro';
import { DesignProvider, useDesign } from './design';
import { DraftBar } from './DraftBar';
import { DraftPanel } from './DraftPanel';
import { ImpactView } from './impact/ImpactView';
import { PageImport } from './page/PageImport';
import { Reference } from './page/Reference';
import { Review } from './review/Review';
import { SheetEditor } from './sheet/SheetEditor';
import { SheetList } from './sheet/SheetList';
import { SweepView } from './sweep/SweepView';

export function DataScreen(): ReactNode {
  const bundled = useBundled();
  const session = useAddressedDocument(drafts, useRoute('/data/*')[1]?.['*']);
  useIncomingFiles('/data', async (file) => {
    if (/\.json$/i.test(file.name) || (await formatOf(file))) return openFile(drafts, file);
    if (/\.(txt|md)$/i.test(file.name)) return importPageFile(bundled, file);
    // A file can arrive before the screen has opened a draft to take it.
    await drafts.open();
    return importSpreadsheetFile(bundled, file);
  });
  const reviewed = useDataScreen((screen) => screen.reviewed);
  if (!session) return null;
  const isShared = session.origin === 'shared';
  return (
    <>
      {!isShared && <DocumentBanners store={drafts} />}
      <OpenDraft
        draft={session.present}
        review={isShared || reviewed === session.id ? session.id : undefined}
      />
    </>
  );
}

interface OpenDraftProps {
  draft: Draft;
  /** The draft's id, if it is read as a review. */
  review?: string;
}

function OpenDraft({ draft, review }: OpenDraftProps): ReactNode {
  return (
    <DesignProvider draft={draft}>
      <DraftBar />
      {review ? <Review key={review} /> : <Editor />}
    </DesignProvider>
  );
}

function DraftSummary(): ReactNode {
  const { notes, assessment } = useDesign();
  const errors = errorsIn(assessment?.findings ?? []).length;
  return (
    <span style={{ color: errors > 0 ? 'var(--refusal)' : 'var(--muted)' }}>
      {errors > 0 ? countOf(errors, 'error') : countOf(notes.length, 'change')}
    </span>
  );
}

/** An edit draws only those of its parts that read the draft. */
const Editor = memo(function Editor(): ReactNode {
  const view = useDataScreen((screen) => screen.view);
  const panel = useDataScreen((screen) => screen.panel);
  return (
    <>
      <DataIntro />
      <Workspace
        left={{ label: 'Tables', content: <SheetList /> }}
        right={{ label: 'Draft', summary: <DraftSummary />, content: <DraftPanel /> }}
        sheet={panel}
        onSheetChange={(side) => useDataScreen.setState({ panel: side })}
      >
        <div className={styles.centre}>
          <Tabs
            label="Views"
            value={view}
            onChange={showDataView}
            tabs={[
              { value: 'tables', label: 'Edit', content: <SheetEditor /> },
              { value: 'impact', label: 'Impact', content: <ImpactView /> },
              { value: 'sweep', label: 'Sweep', content: <SweepView /> },
              { value: 'import', label: 'Game patch', content: <PageImport /> },
              { value: 'reference', label: 'Reference', content: <Reference /> },
            ]}
          />
        </div>
      </Workspace>
    </>
  );
});
