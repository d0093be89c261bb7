import type { ReactNode } from 'react';
import type { Group } from '../../../engine/siege/model/forces';
import type { AllianceReport, Tally } from '../../../engine/siege/model/report';
import { playerTallies } from '../../../engine/siege/roster/tallies';
import { formatClock } from '../../../engine/siege/time';
import { countOf, formatNumber } from '../../../engine/words';
import type { SiegeSource } from '../../../feed/source';
import { useSiegeEditor } from '../../../state/siege/editor';
import { useGameData } from '../../../state/siege/game-data';
import { useStatus } from '../../../state/siege/use-source';
import { Meter } from '../../ui/Meter';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Switch } from '../../ui/Switch';
import { Table } from '../../ui/Table';
import panels from '../Panels.module.css';
import { AllianceToken } from '../Tokens';
import { formatHealth } from '../wording';
import { OwnersBill } from './OwnersBill';

/** The after-action report of any source, once the end of its battle is known. */
export function ReportPanel({ source }: { source: SiegeSource }): ReactNode {
  const report = useStatus(source, 'report');
  const showsDeaths = useSiegeEditor((editor) => editor.showsDeaths);
  const known = useStatus(source, 'alliances');
  if (!report) return <Awaited source={source} />;
  const { alliances, bystanders, outhealed, winner } = report;
  return (
    <>
      <div>
        <p className={panels.headline}>
          {winner === undefined ? 'Undecided' : `${alliances[winner]!.name} wins`}
        </p>
        <p className={panels.note}>
          After {formatClock(report.seconds)}. This is one simulated battle. A real one can go
          differently.
        </p>
      </div>
      <Switch
        label="Heat map of deaths"
        checked={showsDeaths}
        onChange={(checked) => useSiegeEditor.setState({ showsDeaths: checked })}
      />
      {outhealed.map(({ name, damage, healed }) => (
        <Notice key={name} tone="warning" title={`${name} heals as fast as it is damaged.`}>
          It took {formatHealth(damage)} damage and healed {formatHealth(healed)}.
        </Notice>
      ))}
      {alliances.map((alliance, index) => (
        <AllianceSection
          key={index}
          report={alliance}
          index={index}
          groups={known[index]?.groups}
        />
      ))}
      {bystanders.kills + bystanders.losses > 0 && (
        <Section title="Without a side">
          <Tallies rows={[{ name: 'Bystanders', ...bystanders }]} />
        </Section>
      )}
      <OwnersBill report={report} />
      <p className={panels.note}>
        Checksum, the same for the same battle: <code data-testid="hash">{report.hash}</code>
      </p>
    </>
  );
}

function Awaited({ source }: { source: SiegeSource }): ReactNode {
  const known = useStatus(source, 'knownSeconds');
  const seconds = useStatus(source, 'seconds');
  const label = `${formatClock(known)} of ${formatClock(seconds)}`;
  return (
    <Section title="No report yet" aside={label}>
      <Meter label={label} max={seconds} value={known} />
      <p className="muted">The report comes when the whole battle has been simulated.</p>
    </Section>
  );
}

interface AllianceSectionProps {
  report: AllianceReport;
  index: number;
  /** As the scenario has them, for the players' names. */
  groups?: Group[];
}

function AllianceSection({ report, index, groups = [] }: AllianceSectionProps): ReactNode {
  const { name, captures, towerKills } = report;
  const players = playerTallies(report, groups, useGameData().combat.partySize);
  const towers = { name: 'Towers', kills: towerKills, losses: 0, outlaws: 0 };
  const aside = (
    <span style={{ flex: 'none' }}>
      <AllianceToken alliance={index} /> {countOf(captures, 'capture')}
    </span>
  );
  return (
    <Section title={name} aside={aside}>
      <Tallies rows={[...report.groups, ...(towerKills > 0 ? [towers] : [])]} total={report} />
      {players.length > 0 && (
        <Table
          className={panels.table}
          aria-label={`Players of ${name}`}
          headings={['Player', 'Kills', 'Losses']}
          rows={players.map((one) => [one.name, ...[one.kills, one.losses].map(formatNumber)])}
        />
      )}
    </Section>
  );
}

function tallyRow({ name, kills, losses, outlaws }: Tally & { name: string }): string[] {
  return [name, ...[kills, losses, outlaws].map(formatNumber)];
}

function Tallies(props: { rows: (Tally & { name: string })[]; total?: Tally }): ReactNode {
  return (
    <Table
      className={panels.table}
      data-tallies
      headings={['Group', 'Kills', 'Losses', 'Outlaws']}
      rows={props.rows.map(tallyRow)}
      total={props.total && tallyRow({ ...props.total, name: 'All' })}
    />
  );
}
