import type { ReactNode } from 'react';
import type { Group } from '../../../engine/siege/model/forces';
import type { AllianceReport } from '../../../engine/siege/model/report';
import { playerTallies } from '../../../engine/siege/roster/tallies';
import { formatNumber } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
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
    <table className={panels.table} aria-label={`Players of ${report.name}`}>
      <thead>
        <tr>
          {['Player', 'Kills', 'Losses'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ name, kills, losses }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{formatNumber(kills)}</td>
            <td>{formatNumber(losses)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
