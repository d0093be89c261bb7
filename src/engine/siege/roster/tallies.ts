import type { Group } from '../model/forces';
import type { AllianceReport } from '../model/report';
import { partiesOf } from '../parties';

export interface PlayerTally {
  name: string;
  kills: number;
  losses: number;
}

/**
 * The named players of an alliance, the most kills first. A report goes to every side and so holds
 * no name: only one who has the groups can put names to its figures.
 */
export function playerTallies(
  report: AllianceReport,
  groups: Group[],
  partySize: number,
): PlayerTally[] {
  return groups
    .flatMap((group, slot) =>
      partiesOf(group, partySize)
        .flat()
        .flatMap(({ name }, place) => {
          const tally = report.groups[slot]?.players?.[place];
          return name !== undefined && tally ? { name, ...tally } : [];
        }),
    )
    .toSorted((a, b) => b.kills - a.kills);
}
