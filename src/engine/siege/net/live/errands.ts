import { capitalised } from '../../../words';
import { partsOf, type Command, type ErrandCommand, type Input } from '../../model/command';
import type { ErrandView } from '../../model/view';
import type { ScriptPart } from '../../scenario';
import { commandProblem, roleProblem } from '../../scenario-problems';
import type { RoomRules } from './room-rules';

/** Why that alliance of the room cannot run the errand in that role, if it cannot. */
export function errandProblem(
  rules: RoomRules,
  alliance: number,
  part: ScriptPart,
  command: ErrandCommand,
): string | undefined {
  const problem =
    command.group > rules.scenario.alliances[alliance]!.groups.length
      ? `there is no group ${command.group}`
      : (commandProblem(rules, command) ?? roleProblem(rules.field, part, command));
  return problem && capitalised(problem);
}

/** The errands as they will be once the simulator has obeyed the input. */
export function withErrand(
  errands: ErrandView[],
  { alliance, command }: Omit<Input, 'tick'>,
): ErrandView[] {
  const others = errands.filter((old) => old.alliance !== alliance || !ends(command, old.command));
  const begins = command.action === 'catapult' || command.action === 'life-stone';
  return begins ? [...others, { alliance, command }] : others;
}

function ends(command: Command, errand: Command): boolean {
  const [given, old] = [partsOf(command), partsOf(errand)];
  if (given.sets !== old.sets) return false;
  if (given.sets === 'life-stone') return true;
  return given.aim ? given.aim.catapult === old.aim?.catapult : given.group === old.group;
}
