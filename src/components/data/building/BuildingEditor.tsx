import { CopyPlus, Minus, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { buildingGrids, BUILDINGS, ranksSheetOf } from '../../../engine/drafts/sheets/building';
import type { GridCursor } from '../../../engine/drafts/sheets/grid';
import { readPasteForBuilding } from '../../../engine/drafts/spreadsheet/transfer';
import { listAt, type Path } from '../../../engine/drafts/values';
import { useDataScreen } from '../../../state/data/screen';
import { Button, ButtonRow } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { addRow, removeRow, takeIn } from '../actions';
import { useDesign } from '../design';
import { CurrentNote } from '../sheet/FigureNotes';
import { GridEditor } from '../sheet/GridEditor';
import { NumberActions } from '../sheet/NumberActions';
import { SheetToolbar } from '../sheet/SheetToolbar';
import { usePaste } from '../sheet/use-paste';
import styles from './Building.module.css';
import { BuildingPicker } from './BuildingPicker';
import { LiveCostCurve, LivePortrait } from './LiveFigures';

type Part = 'ranks' | 'maxima' | 'details';

const TOP = { line: 0, column: 0 };

function partAt([, , field]: Path): Part {
  if (field === 'ranks') return 'ranks';
  return field === 'maxByCityRank' ? 'maxima' : 'details';
}

/** One building at a time, with its figures beside its picture. */
export function BuildingEditor(): ReactNode {
  const { bundled, data } = useDesign();
  const rows = listAt(data, BUILDINGS.steps);
  const row = useDataScreen(({ building }) => Math.min(building, rows.length - 1));
  const sought = useDataScreen((screen) => screen.sought);
  const grids = useMemo(() => buildingGrids(data, row), [data, row]);
  const [{ part: current, ...cursors }, setCursors] = useState<
    Record<Part, GridCursor> & { part: Part }
  >({
    part: 'ranks',
    ranks: TOP,
    maxima: TOP,
    details: TOP,
  });
  const cursorIn = (part: Part): GridCursor => ({
    ...cursors[part],
    line: Math.max(0, Math.min(cursors[part].line, grids[part].lines.length - 1)),
  });
  const editor = (part: Part, title: string): ReactNode => (
    <GridEditor
      title={`${grids.name}: ${title}`}
      grid={grids[part]}
      cursor={cursorIn(part)}
      onCursor={(cursor) => setCursors((old) => ({ ...old, part, [part]: cursor }))}
      sought={sought && partAt(sought) === part ? sought : undefined}
    />
  );

  const cursor = cursorIn(current);
  const path = grids[current].lines[cursor.line]?.cells()[cursor.column]?.path;
  const isInRanks = current === 'ranks';
  usePaste((text) =>
    takeIn(bundled, (workbook) =>
      readPasteForBuilding(workbook, text, row, isInRanks ? cursor : undefined),
    ),
  );
  const ranks = ranksSheetOf(row);
  const lastRank = grids.ranks.lines.slice(1).at(-1);
  return (
    <div className={styles.editor}>
      <SheetToolbar sheet={BUILDINGS}>
        <Button
          icon={CopyPlus}
          aria-label={`Duplicate ${grids.name}`}
          onClick={() => addRow(bundled, BUILDINGS, BUILDINGS.steps, rows[row])}
        >
          <span className="wide-only">Duplicate</span>
        </Button>
        <Button
          icon={Minus}
          aria-label={`Remove ${grids.name}`}
          onClick={() => removeRow(bundled, [BUILDINGS.file, row])}
        >
          <span className="wide-only">Remove</span>
        </Button>
        {path && (
          <NumberActions sheet={isInRanks ? ranks : BUILDINGS} grid={grids[current]} path={path} />
        )}
      </SheetToolbar>
      <BuildingPicker current={row} />
      <div className={styles.building}>
        <LivePortrait row={row} name={grids.name} rank={cursorIn('ranks').line + 1} />
        <div className={styles.prices}>
          <Section title="Size in tiles, and price">
            {editor('ranks', 'ranks')}
            <ButtonRow>
              <Button
                small
                variant="quiet"
                icon={Plus}
                onClick={() => addRow(bundled, ranks, ranks.steps)}
              >
                Add a rank
              </Button>
              {lastRank && (
                <Button
                  small
                  variant="quiet"
                  icon={Minus}
                  onClick={() => removeRow(bundled, lastRank.path)}
                >
                  Remove {lastRank.name.toLowerCase()}
                </Button>
              )}
            </ButtonRow>
          </Section>
        </div>
        <div className={styles.curve}>
          <Section title="Gold to build all that is allowed">
            <LiveCostCurve row={row} name={grids.name} />
          </Section>
        </div>
        <div className={styles.maxima}>
          <Section title="How many a city may have">{editor('maxima', 'maxima')}</Section>
        </div>
        <div className={styles.details}>
          <Section title="Other figures">
            {editor('details', 'other figures')}
            <CurrentNote cell={grids.details.lines[cursorIn('details').line]?.cells()[0]} />
          </Section>
        </div>
      </div>
    </div>
  );
}
