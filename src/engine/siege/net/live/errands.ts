import { partsOf, type Command, type Input } from '../../model/command';
import type { ErrandView } from '../../model/view';

/** The errands as they will be once the simulator has obeyed the input. */
export function withErrand(errands: ErrandView[], { alliance, command }: Input): ErrandView[] {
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
