import type { ReactNode } from 'react';
import {
  realReportOf,
  type Fate,
  type RealReport,
} from '../../../engine/siege/net/recording/real-report';
import { formatClock } from '../../../engine/siege/time';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useSignal } from '../../../state/live/use-live-feed';
import { Table } from '../../ui/Table';
import panels from '../../siege/Panels.module.css';
import { Section } from '../../ui/Section';
import { Facts, type Fact } from '../Facts';
import { Forecast } from './Forecast';

const FATES = { stood: 'standing', 'fell-before': 'was down already', unknown: undefined };

function fateFact({ title, end, fellAt }: Fate): Fact {
  return [title, end === 'fell' ? `fell at ${formatClock(fellAt!)}` : FATES[end]];
}

function headline({ isOver, owner }: RealReport): string {
  if (!isOver) return 'The battle so far';
  return owner === '' ? 'Nobody owns the castle' : `${owner ?? 'The defender'} wins`;
}

/** What a real game's packets told of its battle, wherever the timeline stands. */
export function RealReportPanel({ source }: { source: FeedSource }): ReactNode {
  useSignal(source.latest);
  const report = realReportOf(source.playback);
  const { from, to, isLate, fates, captures, crownOpen, bestCrownMs } = report;
  const atCrown = report.stays.find(({ landmark }) => landmark?.kind === 'crown');
  return (
    <>
      <div>
        <p className={panels.headline}>{headline(report)}</p>
        <p className={panels.note}>
          From {formatClock(from)} to {formatClock(to)} of this recording.
          {isLate && ' The start of the battle is missing.'}
        </p>
      </div>
      <Section title="Gates and statues">
        <Facts rows={fates.map(fateFact)} />
      </Section>
      <Section title="The crown">
        <Facts
          rows={[
            ...captures.map(({ second, guild }): Fact => [
              `${guild ?? 'An attacker'} captured it`,
              `at ${formatClock(second)}`,
            ]),
            [
              'Our time at the crown',
              report.stays.length > 0 ? formatClock(atCrown?.seconds ?? 0) : undefined,
            ],
            ['We held both switches', crownOpen && formatClock(Math.round(crownOpen.ours))],
            ['An enemy held both switches', crownOpen && formatClock(Math.round(crownOpen.theirs))],
            bestCrownMs !== undefined && [
              "This player's time on the crown",
              `${Math.floor(bestCrownMs / 1000)} s`,
            ],
          ]}
        />
      </Section>
      <Stays report={report} />
      <Forecast report={report} />
    </>
  );
}

function Stays({ report: { stays } }: { report: RealReport }): ReactNode {
  return (
    <Section title="Where our side was">
      {stays.length === 0 ? (
        <p className="muted">
          No positions were received. They come only from the game of an alliance's master.
        </p>
      ) : (
        <Table
          className={panels.table}
          headings={['Near', 'First at', 'For', 'Share']}
          rows={stays.map(({ landmark, firstAt, seconds, share }) => [
            landmark?.name ?? 'elsewhere',
            formatClock(firstAt!),
            formatClock(seconds),
            share < 0.005 ? '< 1 %' : `${Math.round(100 * share)} %`,
          ])}
        />
      )}
    </Section>
  );
}
