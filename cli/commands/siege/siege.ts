import { InvalidArgumentError } from 'commander';
import { loadGameData, type GameData } from '../../../src/engine/data/game-data';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { InputError } from '../../../src/engine/input-error';
import { outcomeOf } from '../../../src/engine/siege/analysis/outcome';
import { reportOf } from '../../../src/engine/siege/analysis/report';
import {
  DEFAULT_STRENGTH_RANGE,
  type StrengthRange,
} from '../../../src/engine/siege/analysis/trials';
import { moveOffBlockedGround } from '../../../src/engine/siege/blocked-places';
import { advanceTo } from '../../../src/engine/siege/sim/advance';
import type { Battle } from '../../../src/engine/siege/sim/battle';
import { createBattle, minutesOf } from '../../../src/engine/siege/sim/create';
import { describeEvent } from '../../../src/engine/siege/wording/narration';
import { prepareArena } from '../../../src/engine/siege/prepare';
import { LARGEST_SEED, SCRIPT_PARTS, type Scenario } from '../../../src/engine/siege/scenario';
import { MOST_STRENGTH } from '../../../src/engine/siege/model/forces';
import { MOST_ALLIANCES, MOST_MINUTES } from '../../../src/engine/siege/model/fields';
import { whyNeverObeyed } from '../../../src/engine/siege/script-lines';
import { formatClock } from '../../../src/engine/siege/time';
import { countOf } from '../../../src/engine/words';
import { dataFor } from '../../carried-rules';
import { dataCommand, report, warn, wholeNumberOption, type DataOptions } from '../../options';
import { printOdds } from './odds';
import { readScenario, readTerrain, TERRAIN_OPTION } from './scenario-input';

const MOST_RUNS = 10_000;
const FIRST_ATTACKER = 2;

interface Options extends DataOptions {
  seed?: number;
  minutes?: number;
  terrain?: string;
  runs?: number;
  for?: number;
  enemyStrength?: StrengthRange;
}

export const siegeCommand = dataCommand(
  'siege',
  'fight a scenario to its end, once or for the odds',
)
  .argument('<scenario>', 'a scenario file, a share link, or a bundled name such as castle')
  .option('--seed <n>', "in place of the scenario's", wholeNumberOption(0, LARGEST_SEED))
  .option('--minutes <n>', "in place of the scenario's", wholeNumberOption(1, MOST_MINUTES))
  .option(...TERRAIN_OPTION)
  .option(
    '--runs <n>',
    'fight this many seeds, on all cores, and give the odds',
    wholeNumberOption(1, MOST_RUNS),
  )
  .option(
    '--for <n>',
    `with --runs: whose odds; 1 is the first defender (default: ${FIRST_ATTACKER})`,
    wholeNumberOption(1, MOST_ALLIANCES),
  )
  .option(
    '--enemy-strength <min-max>',
    `with --runs: the range in percent (default: ${DEFAULT_STRENGTH_RANGE.min}-${DEFAULT_STRENGTH_RANGE.max})`,
    strengthRange,
  )
  .action(async (argument: string, options: Options) => {
    const { read } = await dataFor(argument, options);
    const [data, given] = await Promise.all([loadGameData(read), readScenario(read, argument)]);
    const asked = {
      ...given,
      seed: options.seed ?? given.seed,
      minutes: options.minutes ?? given.minutes,
      map: options.terrain ? await readTerrain(data, options.terrain) : given.map,
    };
    const arena = prepareArena(data, asked, screenOfLink(argument) ? 'The link' : argument);
    warnOfIdleLines(data, given);
    const { scenario, moves } = moveOffBlockedGround(arena.field, asked);
    for (const move of moves) warn(`On blocked ground: ${move}.`);
    const { runs = 1, enemyStrength = DEFAULT_STRENGTH_RANGE } = options;
    const ours = (options.for ?? FIRST_ATTACKER) - 1;
    if (runs > 1) return printOdds(options, { data, scenario, runs, ours, enemyStrength });
    if (options.enemyStrength) throw new InputError('--enemy-strength', 'needs --runs 2 or more');

    const battle = createBattle(arena, scenario);
    advanceTo(battle, battle.endTick);
    report(options, battleForScripts(battle), () => battleLines(battle));
  });

function warnOfIdleLines(data: GameData, scenario: Scenario): void {
  const seconds = 60 * minutesOf({ data }, scenario);
  for (const { name, groups, script } of scenario.alliances) {
    for (const part of SCRIPT_PARTS) {
      for (const [index, line] of script[part].entries()) {
        const why = whyNeverObeyed(line, groups, seconds);
        if (why) warn(`Line ${index + 1} of the ${part} script of ${name} never runs: ${why}.`);
      }
    }
  }
}

function strengthRange(text: string): StrengthRange {
  const [min, max = min, ...rest] = text.split('-').map(wholeNumberOption(1, MOST_STRENGTH));
  if (rest.length > 0 || min! > max!) throw new InvalidArgumentError('Write it as 80-120.');
  return { min: min!, max: max! };
}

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
