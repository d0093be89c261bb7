import { lowestBy } from '../../lists';
import { fallOf, type Target } from '../landmarks';
import type { Command } from '../model/command';
import { ATTACK_STYLES } from '../model/forces';
import type { Trigger } from '../model/trigger';
import { formatClock } from '../time';
import { groupTitle, STYLE_WORDS } from '../wording/forces';
import { structureTitle } from '../wording/places';
import { rallyInWords, release, send, type PlanSetting } from './plan-setting';
import type { Idea, IdeaPhase } from './idea';

/** Seconds before the end: when to gather, and when to go. */
const LAST_PUSHES = [
  { gather: 330, go: 180 },
  { gather: 210, go: 90 },
  { gather: 480, go: 200 },
];

function phase(name: string, when: Trigger, commands: Command[]): IdeaPhase {
  return { part: 'attacking', name, when, commands };
}

/** The first owner attacks only after a loss, when the way in is already open. */
export function attackIdeas(setting: PlanSetting): Idea[] {
  const { alliance, startsAsOwner } = setting;
  const styles = ATTACK_STYLES.toReversed()
    .filter(
      (style) =>
        style !== (alliance.attackStyle ?? ATTACK_STYLES[0]) ||
        alliance.script.attacking.length > 0,
    )
    .map((attackStyle): Idea => ({
      topic: 'way in',
      words: `Attack style: ${STYLE_WORDS[attackStyle].toLowerCase()}`,
      replaces: ['attacking'],
      styles: { attackStyle },
    }));
  const opening = startsAsOwner
    ? []
    : [...jumps(setting), ...breaches(setting), ...regroups(setting)];
  return [...styles, ...lastPushes(setting), ...opening];
}

/** Which gate, and how to split. */
function breaches({ field, forces, firstGates }: PlanSetting): Idea[] {
  const gates = firstGates.map(({ gate }) => gate).slice(0, 3);
  const [main, ...flanks] = gates;
  const pairs = forces.length > 1 ? flanks.map((flank) => [main!, flank]) : [];
  return [...gates.map((gate) => [gate]), ...pairs].map((targets) => {
    const names = targets.map((gate) => structureTitle(field, gate)).join(' and ');
    return {
      topic: 'way in',
      words: targets.length > 1 ? `Split between ${names}` : `Everyone breaks ${names}`,
      replaces: ['attacking'],
      styles: { attackStyle: 'one-gate' },
      phases: [
        phase('Break in', { second: 0 }, send(forces, 'attack', ...targets)),
        ...targets.map((gate) => phase(`Through ${gate.name}`, fallOf(gate), release(forces))),
      ],
    };
  });
}

/** The built-in commander leads the one group over the wall, since only it can share players among the switches. */
function jumps({ alliance, forces, gatesOnTheWay }: PlanSetting): Idea[] {
  const jumpers = lowestBy(forces, ({ teleporters, size }) => -teleporters / size)!;
  const rams = forces.filter((force) => force !== jumpers);
  const last = gatesOnTheWay.at(-1);
  if (!last || jumpers.teleporters === 0 || rams.length === 0) return [];
  const ram = (gate: Target, turn: number): IdeaPhase => {
    const when = turn === 0 ? { second: 0 } : fallOf(gatesOnTheWay[turn - 1]!);
    return phase(`Break ${gate.name}`, when, send(rams, 'attack', gate));
  };
  return [
    {
      topic: 'way in',
      words: `Send ${groupTitle(alliance, jumpers.number)} over the wall, while the rest break the gates`,
      replaces: ['attacking'],
      styles: { attackStyle: 'over-the-wall' },
      phases: [
        ...gatesOnTheWay.map(ram),
        phase(`Through ${last.name}`, fallOf(last), release(rams)),
      ],
    },
  ];
}

function regroups(setting: PlanSetting): Idea[] {
  const { forces, gatesOnTheWay, rally } = setting;
  const arrival: Trigger = { event: 'arrived', group: forces.at(-1)!.number, ...rally };
  return gatesOnTheWay.slice(-1).map((gate) => ({
    topic: 'regroup',
    words: `When ${gate.name} falls, gather ${rallyInWords(setting)} and go in together`,
    phases: [
      phase('Regroup', fallOf(gate), send(forces, 'defend', rally)),
      phase('Go in together', arrival, release(forces)),
    ],
  }));
}

/** Groups that are each sent to a spot keep at it to the end, where the built-in commander would fall back. */
function lastPushes(setting: PlanSetting): Idea[] {
  const { field, forces, rally, seconds } = setting;
  const spots = [...field.switches, field.crown];
  const canSplit = spots.length > 1 && forces.length >= spots.length;
  const [orders, where] = canSplit
    ? [send(forces, 'defend', ...spots), 'split between the switches and the crown']
    : [release(forces), 'go in together'];
  return LAST_PUSHES.filter(({ gather }) => gather < seconds).map(({ gather, go }) => ({
    topic: 'last push',
    words: `If we are attacking at ${formatClock(seconds - gather)}, gather ${rallyInWords(setting)}. At ${formatClock(seconds - go)}, ${where}`,
    phases: [
      phase(
        'Gather for the last push',
        { second: seconds - gather },
        send(forces, 'defend', rally),
      ),
      phase('Last push', { second: seconds - go }, orders),
    ],
  }));
}
