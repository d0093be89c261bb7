import type { GameData } from '../../data/game-data';
import type { Drawing } from '../../drawing/drawing';
import { capitalised } from '../../words';
import type { Battlefield } from '../map/battlefield';
import { partsOf } from '../model/command';
import { triggerPartsOf } from '../model/trigger';
import { dutyIn, type Player } from '../phases/duties';
import { phaseName, phasesOf, type Phase } from '../phases/phases';
import type { Alliance, Scenario, ScriptLine, ScriptPart } from '../scenario';
import { partFor, whyNeverObeyed } from '../script-lines';
import { minutesOf } from '../sim/create';
import { dutyWords } from './duties';
import { groupTitle } from './forces';
import { instructionWithCoordinates, triggerWords } from './orders';

/** What one group, or whoever works the gates, does in a phase. */
export interface Orders {
  group?: number;
  who: string;
  sentences: string[];
}

/** One page of a briefing. */
export interface Slide {
  part: ScriptPart;
  phase: Phase;
  title: string;
  /** "When Gate 5 falls", "After we capture the castle". */
  moment: string;
  /** The alliance's own, then the phase's. */
  drawing: Drawing;
  /** Worked out only when asked for, since a script may have a thousand phases. */
  orders: () => Orders[];
  /** The same for one player alone, with the lines behind it. */
  jobOf: (player: Player) => { sentences: string[]; lines: ScriptLine[] };
}

const NO_PHASE: Phase = { name: 'The plan', when: { second: 0 }, lines: [] };

/** The phases of the role that the alliance begins in, then those of the other. There is always one. */
export function briefingOf(
  data: GameData,
  field: Battlefield,
  scenario: Scenario,
  ours: number,
): Slide[] {
  const alliance = obeyedOnly(scenario.alliances[ours]!, 60 * minutesOf({ data }, scenario));
  const [first, second] = [partFor(ours, 0), partFor(ours, ours === 0 ? 1 : ours)];
  const prize = field.isCity ? 'the city' : 'the castle';
  const turn = ours === 0 ? `If we lose ${prize}` : `After we capture ${prize}`;
  const opening = phasesOf(alliance, first);
  const slides = slidesOf(field, alliance, first, opening.length > 0 ? opening : [NO_PHASE], 0);
  const later = slidesOf(field, alliance, second, phasesOf(alliance, second), slides.length);
  return [
    ...slides,
    ...later.map((slide) => {
      const isAtOnce = triggerPartsOf(slide.phase.when).second === 0;
      return { ...slide, moment: isAtOnce ? turn : `${turn}. ${slide.moment}` };
    }),
  ];
}

function obeyedOnly(alliance: Alliance, seconds: number): Alliance {
  const { script, groups } = alliance;
  const counts = (line: ScriptLine): boolean => !whyNeverObeyed(line, groups, seconds);
  const [attacking, defending] = [script.attacking.filter(counts), script.defending.filter(counts)];
  return { ...alliance, script: { attacking, defending } };
}

function slidesOf(
  field: Battlefield,
  alliance: Alliance,
  part: ScriptPart,
  phases: Phase[],
  before: number,
): Slide[] {
  return phases.map((phase, index) => {
    const jobOf: Slide['jobOf'] = (player) => {
      const duty = dutyIn(alliance.groups, phases, index, player);
      return { sentences: dutyWords(field, phase, duty), lines: duty.lines };
    };
    const gates = phase.lines
      .filter((line) => partsOf(line).gate !== undefined)
      .map((line) => capitalised(instructionWithCoordinates(field, line)));
    return {
      part,
      phase,
      title: phaseName(phase, before + index),
      moment: triggerWords(field, phase.when).full,
      drawing: [...(alliance.drawing ?? []), ...(phase.drawing ?? [])],
      jobOf,
      orders(): Orders[] {
        const groups = alliance.groups.map((_, slot) => ({
          group: slot + 1,
          who: groupTitle(alliance, slot + 1),
          sentences: jobOf({ group: slot + 1 }).sentences,
        }));
        return gates.length > 0 ? [...groups, { who: 'Gates', sentences: gates }] : groups;
      },
    };
  });
}
