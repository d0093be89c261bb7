import { partsOf } from '../model/command';
import type { Group, Job } from '../model/forces';
import { triggerKey, type Trigger } from '../model/trigger';
import { partiesOf } from '../parties';
import type { ScriptLine } from '../scenario';
import type { Phase } from './phases';

/** A named player who turns up, or with no name any player of a group. */
export interface Player {
  group: number;
  name?: string;
  job?: Job;
  /** The others of their party who have a name. */
  companions?: string[];
}

/** What one player does in one phase. */
export interface Duty {
  /** The phase's lines that concern them. */
  lines: ScriptLine[];
  /** The marker from an earlier phase, if this one begins without a new one. */
  standing?: ScriptLine;
  /** The triggers of this phase and of those before it. */
  passed: Trigger[];
}

export function namedPlayers(groups: Group[], partySize: number): (Player & { name: string })[] {
  return groups.flatMap((group, slot) =>
    partiesOf(group, partySize).flatMap((party) =>
      [...new Set(party)].flatMap((member) => {
        const { name, job } = member;
        const companions = party.flatMap((other) => (other !== member && other.name) || []);
        return name ? { name, job, group: slot + 1, companions } : [];
      }),
    ),
  );
}

const JOB_FOR = { catapult: 'catapult', 'life-stone': 'stone' } as const;

export function dutyIn(groups: Group[], phases: Phase[], index: number, player: Player): Duty {
  const members = groups[player.group - 1]?.members ?? [];
  const concerns = (line: ScriptLine): boolean => {
    const { sets, group } = partsOf(line);
    if (group !== player.group || sets === 'gate') return false;
    if (sets === 'marker' || player.name === undefined || player.job === JOB_FOR[sets]) return true;
    // An errand is for whoever has that job, or else for anyone.
    return !members.some(({ job, absent }) => job === JOB_FOR[sets] && !absent);
  };
  const isMarker = (line: ScriptLine): boolean => concerns(line) && partsOf(line).sets === 'marker';
  const { when, lines } = phases[index]!;
  const isOrderedAnew = lines.some(
    (line) => isMarker(line) && triggerKey(line.when) === triggerKey(when),
  );
  const earlier = phases.slice(0, index).flatMap((phase) => phase.lines);
  const standing = isOrderedAnew ? undefined : earlier.findLast(isMarker);
  return {
    lines: lines.filter(concerns),
    standing,
    passed: phases.slice(0, index + 1).map((phase) => phase.when),
  };
}
