import type { GameData } from '../../data/game-data';
import type { Scenario } from '../scenario';
import type { BattleGroup } from './group';
import { type Fighter, fighterOf } from './fighter';
import type { Member, Job } from '../model/forces';
import type { ServerSwitches } from '../../data/fighter-schema';
import { partiesOf } from '../parties';
import { characterOf } from '../builds';

/** What is fixed about each player. They are numbered group by group, and party by party. */
export interface Players {
  readonly fighters: Fighter[];
  readonly groupOf: Uint8Array;
  readonly allianceOf: Uint8Array;
  /** A player's party runs from its first player up to, but not including, its end. */
  readonly partyFirst: Uint16Array;
  readonly partyEnd: Uint16Array;
  readonly jobs: (Job | undefined)[];
}

export function createPlayers(
  data: GameData,
  scenario: Scenario,
  switches: ServerSwitches,
  groups: BattleGroup[],
): Players {
  let end = 0;
  const players = groups.flatMap((group) => {
    const nextFighter = fighterMaker(data, scenario, switches, group);
    return partiesOf(group.setup, data.combat.partySize).flatMap((party) => {
      const first = end;
      end += party.length;
      return party.map((member) => ({
        group,
        first,
        end,
        job: member.job,
        fighter: nextFighter(member),
      }));
    });
  });
  return {
    fighters: players.map(({ fighter }) => fighter),
    groupOf: Uint8Array.from(players, ({ group }) => group.index),
    allianceOf: Uint8Array.from(players, ({ group }) => group.alliance),
    partyFirst: Uint16Array.from(players, (player) => player.first),
    partyEnd: Uint16Array.from(players, (player) => player.end),
    jobs: players.map(({ job }) => job),
  };
}

function fighterMaker(
  data: GameData,
  { builds }: Scenario,
  { areaSkillsHitAll }: ServerSwitches,
  { setup }: BattleGroup,
): (member: Member) => Fighter {
  const made = new Map<string, Fighter>();
  let able = 0;
  return (member) => {
    const { talent, kind } = data.classes.find(({ id }) => id === member.class)!;
    const percent = setup.teleporters ?? (talent === 'teleport' ? 100 : 0);
    // Spread evenly through the group, so that as many parties as possible have one.
    const teleports =
      (talent === 'teleport' || kind === 'troop') && (++able * percent) % 100 < percent;
    const key = JSON.stringify([member.class, member.tier, member.build, teleports]);
    if (!made.has(key)) {
      const options = { ...setup, teleports, areaSkillsHitAll };
      made.set(key, fighterOf(data, characterOf(data, builds, member), options));
    }
    return made.get(key)!;
  };
}
