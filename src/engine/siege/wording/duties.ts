import { capitalised } from '../../words';
import { landmarkAt, placeName } from '../landmarks';
import type { Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import { partsOf } from '../model/command';
import type { Job } from '../model/forces';
import { triggerKey, triggerPartsOf, type Trigger } from '../model/trigger';
import type { Duty } from '../phases/duties';
import type { Phase } from '../phases/phases';
import type { ScriptLine } from '../scenario';
import { instructionWithCoordinates, triggerWords } from './orders';

/** A sentence for each thing to do, in order: "Attack Gate 5 (93, 114)", "Then wait at 90, 130". */
export function dutyWords(field: Battlefield, phase: Phase, duty: Duty): string[] {
  const { lines, standing, passed } = duty;
  const held = standing && partsOf(standing).marker;
  // An attack on a gate or a statue ends when that falls, and the group is handed back.
  const isOver =
    held?.order === 'attack' && passed.some((when) => isFallOfTarget(field, when, standing!));
  const before =
    held && !isOver
      ? [`${capitalised(instructionWithCoordinates(field, standing))}, as before`]
      : [];
  const told = lines.map((line, at) => {
    const instruction = instructionWithCoordinates(field, line);
    if (triggerKey(line.when) === triggerKey(phase.when)) return capitalised(instruction);
    const isOwnLeg = at > 0 && triggerPartsOf(line.when).group === partsOf(line).group;
    return `${isOwnLeg ? 'Then' : `${triggerWords(field, line.when).full},`} ${instruction}`;
  });
  return before.length + told.length > 0 ? [...before, ...told] : ['Follow your marker'];
}

function isFallOfTarget(field: Battlefield, when: Trigger, attack: ScriptLine): boolean {
  const target = landmarkAt(field, partsOf(attack).point!);
  const { structure } = triggerPartsOf(when);
  return structure !== undefined && structure.kind === target?.kind && structure.id === target.id;
}

/** What a job asks of a player in every phase. */
export function jobWords(field: Battlefield, job: Job, isDefending: boolean): string {
  if (job === 'catapult') return 'Fire a catapult';
  if (job === 'stone') return 'Carry the life stone';
  // A city has no switches.
  const spot =
    (job === 'crown' ? undefined : field.switches[job === 'switch-1' ? 0 : 1]) ?? field.crown;
  const place = `${placeName(field, spot, 0)} (${formatPoint(field, spot)})`;
  if (isDefending) return `Leave your group and guard ${place}`;
  return `When the way is open, leave your group and ${spot === field.crown ? 'take' : 'hold'} ${place}`;
}
