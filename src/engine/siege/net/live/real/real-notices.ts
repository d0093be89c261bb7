import { isTarget } from '../../../landmarks';
import { partsOf, type GateCommand } from '../../../model/command';
import type { BattleEvent } from '../../../model/event';
import { triggerPartsOf } from '../../../model/trigger';
import type { ErrandView, MarkerView } from '../../../model/view';
import type { ScriptLine, ScriptPart } from '../../../scenario';
import { momentOf, type Milestones } from '../../../script-timing';
import { NEVER } from '../../../time';
import { withErrand } from '../errands';
import type { MessageOf } from '../messages';
import { phaseNotice, roomPhaseStarts } from '../phase-notice';
import type { RoomRules } from '../room-rules';
import { battleTimeOf, realClock } from './real-clock';
import { courseOf, type CourseStep } from './real-course';
import { isNote, type RealSiege, type ShownNote } from './real-event';

/** A real room's lineup is the first defender and one attacker. After them comes "an attacker", for whoever it was. */
const SOME_ATTACKER_PLACE = 2;

export interface RealNotices {
  real: MessageOf<'real'>;
  phase: MessageOf<'phase'>;
  errands: MessageOf<'errands'>;
  events: BattleEvent[];
  /** The second at which the script's next line or phase falls due. */
  holdUntil: number;
}

interface Standing {
  part: ScriptPart;
  markers: MarkerView[];
  errands: ErrandView[];
  levers: GateCommand[];
}

/** How things stand for the room's alliance. Before the clock starts, with its opening orders. */
export function realNotices(rules: RoomRules, siege: RealSiege, now: number): RealNotices {
  const { scenario, field } = rules;
  const alliance = scenario.alliances[siege.alliance]!;
  const { groups, script } = alliance;
  const place = Math.min(siege.alliance, 1);
  const { second, phase } = realClock(siege, now);
  const { steps, milestones: byPart } = courseOf(scenario, siege);
  const taken = steps.filter(
    (step) =>
      step.second <= second &&
      (!step.command || (partsOf(step.command).group ?? 0) <= groups.length),
  );
  const { part, markers, errands, levers } = taken.reduce(
    (standing, step) => afterStep(standing, step, place),
    beginning('attacking'),
  );
  const milestones = byPart[part];
  const phases = roomPhaseStarts(alliance, part, milestones);
  const notes = notesOf(siege);
  const real: MessageOf<'real'> = {
    type: 'real',
    isRunning: phase === 'running',
    isDefending: part === 'defending',
    isClockLate: siege.isClockLate === true,
    fallen: field.structures.flatMap((it, index) =>
      isTarget(it) && milestones.fall(it.kind, it.id) < NEVER ? [index] : [],
    ),
    markers,
    levers,
    awaited: markers.filter((marker) => isAwaited(marker, script[part], milestones)),
    notes,
  };
  const otherOwner = milestones.firstCapture < NEVER ? SOME_ATTACKER_PLACE : 1 - place;
  const owner = real.isDefending ? place : otherOwner;
  const events = [
    ...notes.flatMap((note) => eventOfNote(note, place, owner)),
    ...taken.flatMap((step) => eventOfStep(step, place)),
  ];
  const moments = [...steps.map((step) => step.second), ...phases.starts];
  return {
    real,
    phase: phaseNotice(alliance, phases, second),
    errands: { type: 'errands', errands },
    events: events
      .toSorted((a, b) => a.second - b.second)
      .map((event) => ({ ...event, second: Math.floor(event.second) })),
    holdUntil: Math.min(...moments.filter((moment) => moment > second)),
  };
}

function beginning(part: ScriptPart): Standing {
  return { part, markers: [], errands: [], levers: [] };
}

/** As in the simulator, orders that were given for one role end with it. */
function afterStep(standing: Standing, step: CourseStep, alliance: number): Standing {
  if (!step.command) return beginning(step.part);
  const { command } = step;
  if (command.action === 'open' || command.action === 'close') {
    const others = standing.levers.filter(({ gate }) => gate !== command.gate);
    return { ...standing, levers: standing.part === 'defending' ? [...others, command] : [] };
  }
  const { sets, group, marker } = partsOf(command);
  if (sets !== 'marker')
    return { ...standing, errands: withErrand(standing.errands, { alliance, command }) };
  const others = standing.markers.filter((it) => it.group !== group);
  const markers = marker ? [...others, { alliance, ...marker }] : others;
  return { ...standing, markers: markers.toSorted((a, b) => a.group - b.group) };
}

/** Whether a line still waits for the marker's group to reach it. */
function isAwaited(marker: MarkerView, lines: ScriptLine[], milestones: Milestones): boolean {
  return lines.some(({ when }) => {
    const { group, point = marker } = triggerPartsOf(when);
    const isThere = group === marker.group && point.x === marker.x && point.y === marker.y;
    return isThere && momentOf(milestones, when) === NEVER;
  });
}

function notesOf(siege: RealSiege): ShownNote[] {
  const secondAt = battleTimeOf(siege);
  return siege.log.flatMap(({ serial, at, byGame, what }) =>
    isNote(what) ? [{ serial, second: secondAt(at), byGame, note: what }] : [],
  );
}

function eventOfNote({ note, second }: ShownNote, place: number, owner: number): BattleEvent[] {
  const byAnyone = { second, alliance: SOME_ATTACKER_PLACE };
  switch (note.event) {
    case 'gate-fell':
      return [{ kind: note.event, gate: note.id, ...byAnyone }];
    case 'statue-fell':
      return [{ kind: note.event, statue: note.id, ...byAnyone }];
    case 'crown-captured':
      return [{ kind: note.event, second, alliance: note.isOurs ? place : SOME_ATTACKER_PLACE }];
    case 'ended':
      return [{ kind: 'battle-ended', second, alliance: owner }];
    default:
      return [];
  }
}

function eventOfStep({ second, command }: CourseStep, alliance: number): BattleEvent[] {
  const marker = command && partsOf(command).marker;
  return marker ? [{ kind: 'order', second, alliance, ...marker, builtIn: false }] : [];
}
