import { trialOf, scenarioOfTrial } from '../../../src/engine/siege/analysis/trials';
import { InputError } from '../../../src/engine/input-error';
import { outcomeOf } from '../../../src/engine/siege/analysis/outcome';
import { reportOf } from '../../../src/engine/siege/analysis/report';
import { advanceTo } from '../../../src/engine/siege/sim/advance';
import type { Battle } from '../../../src/engine/siege/sim/battle';
import { createBattle } from '../../../src/engine/siege/sim/create';
import { describeEvent } from '../../../src/engine/siege/wording/narration';
import { formatClock } from '../../../src/engine/siege/time';
import { countOf } from '../../../src/engine/words';
import { report, wholeNumberOption } from '../../options';
import { printOdds } from './odds';
import { questionCommand, readQuestion, type QuestionOptions } from './question';

const MOST_RUNS = 10_000;

interface Options extends QuestionOptions {
  runs?: number;
  run?: number;
}

export const siegeCommand = questionCommand(
  'siege',
  'fight a scenario to its end, once or for the odds',
)
  .option(
    '--runs <n>',
    'fight this many seeds, on all cores, and give the odds',
    wholeNumberOption(1, MOST_RUNS),
  )
  .option(
    '--run <n>',
    'fight that one run of the odds alone, counting from 1',
    wholeNumberOption(1, MOST_RUNS),
  )
  .action(async (argument: string, options: Options) => {
    const { question, arena } = await readQuestion(argument, options);
    const { runs = 1 } = options;
    if (runs > 1 && options.run) throw new InputError('--run', 'cannot go with --runs');
    if (runs > 1) return printOdds(options, question, runs);
    if (options.enemyStrength && !options.run)
      throw new InputError('--enemy-strength', 'needs --runs 2 or more');

    const { data, scenario, ours, range } = question;
    const trial = options.run && trialOf(data, scenario.seed, options.run - 1, range);
    const battle = createBattle(arena, trial ? scenarioOfTrial(scenario, ours, trial) : scenario);
    advanceTo(battle, battle.endTick);
    report(options, battleForScripts(battle), () => battleLines(battle));
  });

function battleForScripts(battle: Battle): object {
  const { winner, hash, kills } = outcomeOf(battle);
  const { seconds, alliances, bystanders, outhealed } = reportOf(battle);
  const events = battle.events.map((event) => ({
    ...event,
    alliance: alliances[event.alliance ?? -1]?.name,
  }));
  return {
    winner: alliances[winner]!.name,
    seconds,
    hash,
    kills,
    alliances,
    bystanders,
    outhealed,
    events,
  };
}

function battleLines(battle: Battle): string[] {
  const { scenario, arena, events } = battle;
  const { alliances, outhealed, hash } = reportOf(battle);
  return [
    `${scenario.name}, seed ${scenario.seed}. An estimate: the players' figures are our model.`,
    ...events
      .filter((event) => event.kind !== 'order' || !event.builtIn)
      .map(
        (event) =>
          `${formatClock(event.second).padStart(7)}  ${describeEvent(scenario, arena.field, event)}`,
      ),
    ...alliances.map(
      ({ name, kills, losses, captures }) =>
        `${name}: ${countOf(kills, 'kill')}, ${countOf(losses, 'loss', 'losses')}, ${countOf(captures, 'capture')}`,
    ),
    ...outhealed.map(({ name }) => `${name} healed as fast as it was struck.`),
    `Hash ${hash}`,
  ];
}
