import { ListOrdered } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { figuresBehind, tablesBehind, type DataFigure } from '../../../engine/drafts/sweep/figures';
import type { InfluenceRanking } from '../../../engine/drafts/sweep/influence';
import { isBattleKind } from '../../../engine/drafts/sweep/measures';
import {
  influenceHeading,
  influenceInWords,
  influenceVerdict,
  listedInfluences,
  methodNotes,
  rankingCost,
  refusalsInWords,
} from '../../../engine/drafts/sweep/wording';
import { isSame } from '../../../engine/same';
import { countOf } from '../../../engine/words';
import { useSweepForm } from '../../../state/data/sweep-form';
import { rankings, type DataSearch, type MeasureMaker } from '../../../state/data/sweeps';
import { showValue } from '../../../state/data/screen';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import shared from '../Data.module.css';
import { useDesign } from '../design';
import { SourceTag } from '../sheet/FigureNotes';
import { SearchStatus } from './SearchStatus';
import styles from './Sweep.module.css';

export function InfluenceSection({ makeMeasure }: { makeMeasure?: MeasureMaker }): ReactNode {
  const { data } = useDesign();
  const { kind, runs, among = '' } = useSweepForm();
  const search = rankings.useLatest();
  const tables = useMemo(() => {
    const each = tablesBehind(kind)
      .map(({ file, title }) => ({ file, title, figures: figuresBehind(data, kind, [file]) }))
      .filter(({ figures }) => figures.length > 0);
    return [
      { file: '', title: 'All tables', figures: each.flatMap(({ figures }) => figures) },
      ...each,
    ];
  }, [data, kind]);
  const { figures } = tables.find(({ file }) => file === among) ?? tables[0]!;
  return (
    <Section title="Which figures matter most">
      <div className={styles.fields}>
        <Select
          label="Figures of"
          value={among}
          options={tables.map((table) => ({
            value: table.file,
            label: `${table.title} (${table.figures.length})`,
          }))}
          onChange={(file) => useSweepForm.setState({ among: file })}
        />
        <Button
          className={styles.action}
          icon={ListOrdered}
          disabled={!makeMeasure}
          onClick={() => void rankings.start(data, makeMeasure!, figures)}
        >
          Rank {countOf(figures.length, 'figure')}
        </Button>
      </div>
      {isBattleKind(kind) && <p className="muted">{rankingCost(figures.length, runs)}</p>}
      {search && <Ranking search={search} />}
    </Section>
  );
}

function Ranking({ search }: { search: DataSearch<DataFigure[], InfluenceRanking> }): ReactNode {
  const { data } = useDesign();
  const { measure, question, status, findings = { ranked: [], refused: [], done: 0 } } = search;
  const listed = listedInfluences(findings);
  const refusals = refusalsInWords(findings);
  return (
    <div className={styles.report} data-testid="ranking">
      <SearchStatus
        search={search}
        done={findings.done}
        isStale={!isSame(search.data, data)}
        onCancel={rankings.cancel}
      />
      <div className={styles.verdict}>
        <output>{status === 'done' && influenceVerdict(findings, question.length)}</output>
      </div>
      {measure && listed.length > 0 && (
        <>
          <h3>
            {status !== 'done' && 'So far: '}
            {influenceHeading(measure)}
          </h3>
          <ol className={styles.ranking}>
            {listed.map((figure) => (
              <li key={figure.paths[0]!.join()}>
                <span>
                  <button className={shared.link} onClick={() => showValue(figure.paths[0]!)}>
                    {figure.name}
                  </button>{' '}
                  <SourceTag source={figure.source} />
                </span>
                <span>{influenceInWords(measure, figure)}</span>
                <Meter
                  label=""
                  max={Math.abs(listed[0]!.change.mean)}
                  value={Math.abs(figure.change.mean)}
                  colour={figure.source === 'guess' ? 'var(--blue)' : undefined}
                />
              </li>
            ))}
          </ol>
          {status === 'done' && <p className="muted">{methodNotes(measure).join(' ')}</p>}
        </>
      )}
      {refusals.length > 0 && (
        <details>
          <summary>{countOf(refusals.length, 'change')} would not be valid</summary>
          {refusals.map((refusal, place) => (
            <p key={place} className="muted">
              {refusal}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
