import { placeName } from '../landmarks';
import type { Point } from '../map/tiles';
import { DEFENCE_STYLES } from '../model/forces';
import { formatClock } from '../time';
import { STYLE_WORDS } from '../wording/forces';
import { rallyInWords, send, type PlanSetting } from './plan-setting';
import type { Idea, IdeaPhase } from './idea';

/** Seconds before the end. The order is given again, since it misses a side that takes the crown later. */
const LAST_STAND_CALLS = [300, 180, 90];

interface Stand {
  /** Follows "Everyone holds". */
  words: string;
  places: Point[];
}

export function defenceIdeas(setting: PlanSetting): Idea[] {
  const { field, alliance, forces, seconds, startsAsOwner } = setting;
  // A city's garrison has a way of its own.
  const present = alliance.defenceStyle ?? (field.isCity ? undefined : DEFENCE_STYLES[0]);
  const styles = DEFENCE_STYLES.toReversed()
    .filter((style) => style !== present || alliance.script.defending.length > 0)
    .map((defenceStyle): Idea => ({
      topic: 'defence style',
      words: `Defence style: ${STYLE_WORDS[defenceStyle].toLowerCase()}`,
      replaces: ['defending'],
      styles: { defenceStyle },
    }));
  const holding = (name: string, second: number, { places }: Stand): IdeaPhase[] => [
    { part: 'defending', name, when: { second }, commands: send(forces, 'defend', ...places) },
  ];
  const inner = innerStands(setting);
  const stands = [...inner, ...(startsAsOwner ? gateStands(setting) : [])].map((stand): Idea => ({
    topic: 'stand',
    words: `${startsAsOwner ? 'From the start' : 'After our first capture'}, everyone holds ${stand.words}`,
    replaces: ['defending'],
    phases: holding('Make a stand', 0, stand),
  }));
  const calls = LAST_STAND_CALLS.map((left) => seconds - left).filter((second) => second > 0);
  const lastStands = (calls.length > 0 ? inner : []).map((stand): Idea => ({
    topic: 'last stand',
    words: `If we are defending after ${formatClock(calls[0]!)}, everyone holds ${stand.words}`,
    phases: calls.flatMap((second, call) =>
      holding(call === 0 ? 'Last stand' : 'Last stand, called again', second, stand),
    ),
  }));
  return [...styles, ...stands, ...lastStands];
}

function innerStands(setting: PlanSetting): Stand[] {
  const { field, forces, rally } = setting;
  const { switches, crown } = field;
  const at = (place: Point): Stand => ({ words: placeName(field, place), places: [place] });
  const canSplit = switches.length > 1 && forces.length > 1;
  return [
    at(switches[0] ?? crown),
    ...(canSplit ? [{ words: 'the switches', places: switches }] : []),
    { words: `the way in, ${rallyInWords(setting)}`, places: [rally] },
  ];
}

function gateStands({ firstGates, gatesOnTheWay }: PlanSetting): Stand[] {
  return [
    ...firstGates
      .slice(0, 1)
      .map(({ gate, behind }) => ({ words: `the ground behind ${gate.name}`, places: [behind] })),
    ...gatesOnTheWay
      .slice(1)
      .slice(-1)
      .map((gate) => ({ words: gate.name, places: [gate] })),
  ];
}
