import { InvalidArgumentError, type Command } from 'commander';
import { loadGameData, type GameData } from '../../../src/engine/data/game-data';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { InputError } from '../../../src/engine/input-error';
import type { OddsQuestion } from '../../../src/engine/siege/advice/paired';
import {
  DEFAULT_STRENGTH_RANGE,
  type StrengthRange,
} from '../../../src/engine/siege/analysis/trials';
import { moveOffBlockedGround } from '../../../src/engine/siege/blocked-places';
import { MOST_ALLIANCES, MOST_MINUTES } from '../../../src/engine/siege/model/fields';
import { MOST_STRENGTH } from '../../../src/engine/siege/model/forces';
import { prepareArena } from '../../../src/engine/siege/prepare';
import { LARGEST_SEED, SCRIPT_PARTS, type Scenario } from '../../../src/engine/siege/scenario';
import { whyNeverObeyed } from '../../../src/engine/siege/script-lines';
import type { Arena } from '../../../src/engine/siege/sim/arena';
import { minutesOf } from '../../../src/engine/siege/sim/create';
import { countOf } from '../../../src/engine/words';
import { dataFor } from '../../carried-rules';
import { dataCommand, warn, wholeNumberOption, type DataOptions } from '../../options';
import { readScenario, readTerrain, TERRAIN_OPTION } from './scenario-input';

const FIRST_ATTACKER = 2;

export interface QuestionOptions extends DataOptions {
  seed?: number;
  minutes?: number;
  terrain?: string;
  for?: number;
  enemyStrength?: StrengthRange;
}

/** A command that fights a scenario. */
export function questionCommand(name: string, description: string): Command {
  return dataCommand(name, description)
    .argument(
      '<scenario>',
      'a scenario file, a share link, or a bundled name: siege-night, castle, skirmish, thornhold or full-house',
    )
    .option('--seed <n>', "in place of the scenario's", wholeNumberOption(0, LARGEST_SEED))
    .option('--minutes <n>', "in place of the scenario's", wholeNumberOption(1, MOST_MINUTES))
    .option(...TERRAIN_OPTION)
    .option(
      '--for <n>',
      `over many runs: whose odds; 1 is the first defender (default: ${FIRST_ATTACKER})`,
      wholeNumberOption(1, MOST_ALLIANCES),
    )
    .option(
      '--enemy-strength <min-max>',
      `over many runs: the range in percent (default: ${DEFAULT_STRENGTH_RANGE.min}-${DEFAULT_STRENGTH_RANGE.max})`,
      strengthRange,
    );
}

export async function readQuestion(
  argument: string,
  options: QuestionOptions,
): Promise<{ question: OddsQuestion; arena: Arena }> {
  const { read } = await dataFor(argument, options);
  const [data, given] = await Promise.all([loadGameData(read), readScenario(read, argument)]);
  const asked = {
    ...given,
    seed: options.seed ?? given.seed,
    minutes: options.minutes ?? given.minutes,
    map: options.terrain ? await readTerrain(data, options.terrain) : given.map,
  };
  const arena = prepareArena(data, asked, screenOfLink(argument) ? 'The link' : argument);
  const ours = (options.for ?? FIRST_ATTACKER) - 1;
  if (ours >= given.alliances.length)
    throw new InputError(
      '--for',
      `the scenario has ${countOf(given.alliances.length, 'alliance')}`,
    );
  warnOfIdleLines(data, given);
  const { scenario, moves } = moveOffBlockedGround(arena.field, asked);
  for (const move of moves) warn(`On blocked ground: ${move}.`);
  const range = options.enemyStrength ?? DEFAULT_STRENGTH_RANGE;
  return { question: { data, scenario, ours, range }, arena };
}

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
