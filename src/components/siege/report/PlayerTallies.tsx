import type { ReactNode } from 'react';
import type { Group } from '../../../engine/siege/model/forces';
import type { AllianceReport } from '../../../engine/siege/model/report';
import { playerTallies } from '../../../engine/siege/roster/tallies';
import { formatNumber } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { Table } from '../../ui/Table';
import panels from '../Panels.module.css';

export function PlayerTallies({
  report,
  groups,
}: {
  report: AllianceReport;
  groups: Group[];
}): ReactNode {
  const players = playerTallies(report, groups, useGameData().combat.partySize);
  if (players.length === 0) return null;
  return (
    <Table
      className={panels.table}
      aria-label={`Players of ${report.name}`}
      headings={['Player', 'Kills', 'Losses']}
      rows={players.map(({ name, kills, losses }) => [name, ...[kills, losses].map(formatNumber)])}
    />
  );
}
