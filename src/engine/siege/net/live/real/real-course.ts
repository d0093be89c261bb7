import type { Command } from '../../../model/command';
import { KIND_THAT_FELL } from '../../../model/trigger';
import { SCRIPT_PARTS, type Scenario, type ScriptLine, type ScriptPart } from '../../../scenario';
import { linesDue, type Milestones } from '../../../script-timing';
import { NEVER } from '../../../time';
import { battleTimeOf } from './real-clock';
import type { RealEvent, RealSiege } from './real-event';

/** A change of role, or a command of the script, a commander or the game. */
export type CourseStep = { second: number } & (
  | { part: ScriptPart; command?: undefined }
  | { command: Command }
);

type TimedEvent = RealEvent & { second: number };

/** The battle's steps in order, with the script's timed lines that are still to come if nothing else happens. */
export interface Course {
  steps: CourseStep[];
  milestones: Record<ScriptPart, Milestones>;
}

export function courseOf(scenario: Scenario, siege: RealSiege): Course {
  const secondAt = battleTimeOf(siege);
  const events = siege.log.map(({ at, what }): TimedEvent => ({ ...what, second: secondAt(at) }));
  const milestones = {
    attacking: milestonesOf(scenario, events, 'attacking'),
    defending: milestonesOf(scenario, events, 'defending'),
  };
  const roles = rolesOf(siege.alliance === 0, events);
  const { script } = scenario.alliances[siege.alliance]!;
  const lines = SCRIPT_PARTS.flatMap((part) => {
    const roleBegan = roles.find((role) => role.part === part)?.second ?? NEVER;
    const isInRole = (second: number): boolean =>
      second < NEVER && roles.findLast((role) => role.second <= second)!.part === part;
    return linesDue(script[part], milestones[part], roleBegan, isInRole);
  });
  const steps: CourseStep[] = [
    ...roles,
    ...lines.map(({ line, second }) => ({ second, command: withoutTrigger(line) })),
    ...events.filter((one) => one.event === 'order'),
  ];
  return { steps: steps.toSorted((a, b) => a.second - b.second), milestones };
}

function withoutTrigger(line: ScriptLine): Command {
  const { when: _, ...command } = line;
  return command;
}

function rolesOf(
  defendsFirst: boolean,
  events: TimedEvent[],
): Extract<CourseStep, { part: string }>[] {
  const changes = events.filter(
    (one) => one.event === 'crown-captured' || one.event === 'side-told',
  );
  const all = [{ second: 0, isOurs: defendsFirst }, ...changes];
  return all
    .filter(({ isOurs }, index) => isOurs !== all[index - 1]?.isOurs)
    .map(({ second, isOurs }) => ({ second, part: isOurs ? 'defending' : 'attacking' }));
}

function milestonesOf(
  { structures }: Scenario,
  events: TimedEvent[],
  part: ScriptPart,
): Milestones {
  const first = (isIt: (event: TimedEvent) => boolean): number =>
    events.find(isIt)?.second ?? NEVER;
  const arrivals = events.filter((one) => one.event === 'arrived');
  return {
    calls: events
      .filter((one) => one.event === 'phase-called')
      .filter((call) => call.part === part),
    firstCapture: first(({ event }) => event === 'crown-captured'),
    fall: (kind, id) =>
      structures.some((it) => it.kind === kind && it.id === id && it.destroyed)
        ? 0
        : first(
            (one) =>
              (one.event === 'gate-fell' || one.event === 'statue-fell') &&
              KIND_THAT_FELL[one.event] === kind &&
              one.id === id,
          ),
    arrival: (group, marker) =>
      arrivals.find(
        (one) => one.group === group && (!marker || (one.x === marker.x && one.y === marker.y)),
      )?.second ?? NEVER,
  };
}
