import type { Command } from '../model/command';
import type { Group } from '../model/forces';
import { MOST_PHASES } from '../model/phase';
import { triggerKey, type Trigger } from '../model/trigger';
import type { Alliance, Scenario, ScriptPart, StructureSetting } from '../scenario';

/** A named phase of a script. */
export interface IdeaPhase {
  part: ScriptPart;
  name: string;
  when: Trigger;
  commands: Command[];
}

/** One thing that a leader might say. A plan is the user's own set-up with a few of them. */
export interface Idea {
  /** Ideas on one topic rule each other out. */
  topic: string;
  /** As a sentence, without its full stop. */
  words: string;
  /** The parts of the user's script that it does away with. */
  replaces?: ScriptPart[];
  phases?: IdeaPhase[];
  styles?: Pick<Alliance, 'attackStyle' | 'defenceStyle'>;
  regroup?: (groups: Group[]) => Group[];
  structures?: StructureSetting[];
}

export function withIdeas(scenario: Scenario, ours: number, ideas: Idea[]): Scenario {
  let alliance = scenario.alliances[ours]!;
  for (const part of ideas.flatMap(({ replaces = [] }) => replaces))
    alliance = withoutPart(alliance, part);
  for (const { phases = [], styles, regroup } of ideas) {
    alliance = { ...alliance, ...styles, groups: regroup?.(alliance.groups) ?? alliance.groups };
    for (const phase of phases) alliance = withPhase(alliance, phase);
  }
  return {
    ...scenario,
    structures: ideas.find(({ structures }) => structures)?.structures ?? scenario.structures,
    alliances: scenario.alliances.with(ours, alliance),
  };
}

function withoutPart(alliance: Alliance, part: ScriptPart): Alliance {
  const { script, phases } = alliance;
  return {
    ...alliance,
    script: { ...script, [part]: [] },
    ...(phases && { phases: { ...phases, [part]: [] } }),
  };
}

/** A trigger has one phase, so a new one joins any that is there. */
function withPhase(alliance: Alliance, { part, name, when, commands }: IdeaPhase): Alliance {
  const { script, phases = { attacking: [], defending: [] } } = alliance;
  const lines = commands.map((command) => ({ when, ...command }));
  const notes = phases[part];
  const isNew =
    notes.length < MOST_PHASES && notes.every((note) => triggerKey(note.when) !== triggerKey(when));
  return {
    ...alliance,
    script: { ...script, [part]: [...script[part], ...lines] },
    phases: { ...phases, [part]: isNew ? [...notes, { name, when }] : notes },
  };
}
