import { usualGroup } from '../../engine/siege/rough-numbers';
import { triggerPartsOf, type Trigger } from '../../engine/siege/model/trigger';
import type { GameData } from '../../engine/data/game-data';
import { SCRIPT_PARTS, type Alliance, type Scenario } from '../../engine/siege/scenario';
import type { Group } from '../../engine/siege/model/forces';
import { partsOf } from '../../engine/siege/model/command';

const NEW_GROUP_SIZE = 15;

export function newGroup(data: GameData, slot: number, isCity?: boolean): Group {
  return usualGroup(data, `Group ${slot + 1}`, NEW_GROUP_SIZE, { isCity });
}

/** With a name and a crest that none of the others has. */
export function newAlliance(data: GameData, others: Alliance[], isCity?: boolean): Alliance {
  const { crests } = data.city.charter;
  const names = ['Defenders', 'Attackers', ...others.map((_, index) => `Attackers ${index + 2}`)];
  const isFree = (name: string): boolean => others.every((other) => other.name !== name);
  const crest = crests.find(({ id }) => others.every((other) => other.crest !== id)) ?? crests[0]!;
  return {
    name: [...names.slice(others.length), ...names.slice(1)].find(isFree)!,
    crest: crest.id,
    groups: [0, 1, 2].map((slot) => newGroup(data, slot, isCity)),
    script: { attacking: [], defending: [] },
  };
}

/** The groups after it move up a number, and their script lines and phases with them. */
export function removeGroup({ groups, script, phases }: Alliance, group: number): void {
  groups.splice(group - 1, 1);
  const renumbered = <Waiting extends { when: Trigger }>(waiting: Waiting): Waiting[] => {
    const awaited = triggerPartsOf(waiting.when).group ?? 0;
    const when = { ...waiting.when, ...(awaited > group && { group: awaited - 1 }) };
    return awaited === group ? [] : [{ ...waiting, when }];
  };
  for (const part of SCRIPT_PARTS) {
    script[part] = script[part].flatMap(renumbered).flatMap((line) => {
      const ordered = partsOf(line).group ?? 0;
      return ordered === group ? [] : { ...line, ...(ordered > group && { group: ordered - 1 }) };
    });
    if (phases) phases[part] = phases[part].flatMap(renumbered);
  }
}

export function isScripted({ script }: Pick<Alliance, 'script'>): boolean {
  return SCRIPT_PARTS.some((part) => script[part].length > 0);
}

/** The alliance of the name that was commanded last, or else the one that the scenario was written for. */
export function allianceToCommand({ alliances }: Scenario, lastName?: string): number {
  const same = alliances.findIndex(({ name }) => name === lastName);
  if (same >= 0) return same;
  const briefed = alliances.findLastIndex(({ phases }) => phases);
  if (briefed >= 0) return briefed;
  const attacker = alliances.findIndex((alliance, index) => index > 0 && isScripted(alliance));
  if (attacker > 0) return attacker;
  return isScripted(alliances[0]!) ? 0 : 1;
}
