import { lowestBy } from '../../lists';
import { catapultsFor } from '../catapults';
import { fallOf, placeName } from '../landmarks';
import { centreOf, distanceBetween, tileOf, type Point } from '../map/tiles';
import type { Group, Job } from '../model/forces';
import { seated } from '../roster/seating';
import type { ScriptPart } from '../scenario';
import { JOB_WORDS } from '../wording/forces';
import { healthOf, type PlanSetting } from './plan-setting';
import type { Idea, IdeaPhase } from './idea';

const HOLDING_JOBS: Job[] = ['crown', 'switch-1', 'switch-2'];

/** Work for single players: the switches, the catapults and the life stone. */
export function errandIdeas(setting: PlanSetting): Idea[] {
  return [...holders(setting), ...catapults(setting), ...stones(setting)];
}

/** Only the jobs that the user has given to nobody. */
function holders(setting: PlanSetting): Idea[] {
  const given = setting.alliance.groups.flatMap(({ members }) => members.map(({ job }) => job));
  const jobs = HOLDING_JOBS.filter((job) => !given.includes(job));
  if (jobs.length === 0 || setting.field.switches.length === 0) return [];
  return [
    {
      topic: 'holders',
      words: `Give the sturdiest players a job each: ${jobs.map((job) => JOB_WORDS[job]).join(', ')}`,
      regroup: (groups) => jobs.reduce((so, job) => withHolder(setting, so, job), groups),
    },
  ];
}

/** A player with no name is given the job's, since the roster is where jobs are seen and changed. */
function withHolder(setting: PlanSetting, groups: Group[], job: Job): Group[] {
  const free = groups
    .flatMap((group, slot) => group.members.map((member, index) => ({ slot, index, member })))
    .filter(({ member }) => member.count > 0 && !member.absent && !member.job);
  const sturdiest = lowestBy(free, ({ member }) => -healthOf(setting, member));
  if (!sturdiest) return groups;
  const { slot, index, member } = sturdiest;
  const holder = { ...member, count: 1, job, name: member.name ?? `${JOB_WORDS[job]} holder` };
  const others = member.count > 1 ? [{ ...member, count: member.count - 1 }] : [];
  const members = groups[slot]!.members.toSpliced(index, 1, ...others, holder);
  return groups.with(slot, seated({ ...groups[slot]!, members }, setting.data.combat.partySize));
}

function catapults({ field, forces, firstGates, startsAsOwner }: PlanSetting): Idea[] {
  const part = startsAsOwner ? 'defending' : 'attacking';
  const engines = catapultsFor(field, part);
  const gates = firstGates.map(({ gate }) => gate);
  const [main] = gates;
  if (!main || engines.length === 0) return [];
  const group = forces[0]!.number;
  const fire = engines.map(({ number, zones }) => {
    const nearest = lowestBy(zones, (zone) => distanceBetween(centreOf(zone), tileOf(main)))!;
    return {
      action: 'catapult' as const,
      group,
      catapult: number,
      zone: zones.indexOf(nearest) + 1,
    };
  });
  const ceaseFire = gates.map((gate): IdeaPhase => ({
    part,
    name: `${gate.name} is down`,
    when: fallOf(gate),
    commands: [{ action: 'cease-fire', group }],
  }));
  return [
    {
      topic: 'catapults',
      words: `Fire the catapults at the ground before ${main.name}, until the wall is breached`,
      phases: [{ part, name: 'Catapults', when: { second: 0 }, commands: fire }, ...ceaseFire],
    },
  ];
}

function stones({
  field,
  forces,
  firstGates,
  gatesOnTheWay,
  rally,
  startsAsOwner,
}: PlanSetting): Idea[] {
  const carrying = (part: ScriptPart, when: IdeaPhase['when'], { x, y }: Point): IdeaPhase[] => [
    {
      part,
      name: 'Life stone',
      when,
      commands: [{ action: 'life-stone', group: forces[0]!.number, x, y }],
    },
  ];
  const idea = (words: string, phases: IdeaPhase[]): Idea => ({
    topic: 'life stone',
    words,
    phases,
  });
  if (startsAsOwner) {
    return [rally, field.switches.at(-1) ?? field.crown].map((place) =>
      idea(
        `Put the life stone at ${placeName(field, place)}`,
        carrying('defending', { second: 0 }, place),
      ),
    );
  }
  const [first, last] = [firstGates[0], gatesOnTheWay.at(-1)];
  if (!first || !last) return [];
  const atCrown = placeName(field, field.crown);
  return [
    idea(
      `When ${first.gate.name} falls, put the life stone behind it`,
      carrying('attacking', fallOf(first.gate), first.behind),
    ),
    idea(
      `When ${last.name} falls, take the life stone to ${atCrown}`,
      carrying('attacking', fallOf(last), field.crown),
    ),
  ];
}
