import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { TIERS } from '../../../src/engine/data/fighter-schema';
import { loadSiegeRules, type SiegeRules } from '../../../src/engine/data/siege-rules';
import { parseJson, validate } from '../../../src/engine/documents/json';
import { InputError } from '../../../src/engine/input-error';
import { isObject } from '../../../src/engine/same';
import { duel, DUEL_BLOWS } from '../../../src/engine/siege/analysis/duel';
import { characterOfBuild, type Character } from '../../../src/engine/siege/builds';
import { buildProblems } from '../../../src/engine/siege/force-problems';
import { ownBuildSchema } from '../../../src/engine/siege/model/forces';
import {
  statsAtDefenceLevel,
  upgradeTrack,
  type StructureStats,
} from '../../../src/engine/siege/upgrades';
import { describeKillTime } from '../../../src/engine/siege/wording/forces';
import { formatNumber } from '../../../src/engine/words';
import { dataFolder } from '../../data-folder';
import { readText } from '../../files';
import { dataCommand, report, type DataOptions } from '../../options';

const BUILD_FILE_MEGABYTES = 1;

const METHOD = `
It rolls ${formatNumber(DUEL_BLOWS)} of the simulator's blows. The damage is for one landed hit, health
and shield together, and the time is without potions. Troops stand on the model's
outside terrain. A build's file holds one of a scenario's builds, such as
{"class": "knight", "minDamage": 9000, "maxDamage": 12000}.`;

export const duelCommand = dataCommand(
  'duel',
  'show how hard one player hits, and how fast they kill',
)
  .argument('<striker>', "TIER.CLASS, such as strong.knight, or a build's file")
  .argument('<victim>', 'the same, or gate:N or statue:N at defence level N')
  .addHelpText('after', METHOD)
  .action(async (striker: string, victim: string, options: DataOptions) => {
    const rules = await loadSiegeRules(dataFolder(options.data));
    const structure = readStructure(rules, victim);
    const result = duel(
      rules,
      await readCharacter(rules, striker),
      structure ?? (await readCharacter(rules, victim)),
    );
    const { hitShare, damage, secondsToKill } = result;
    const [min, mean, max] = [damage.min, Math.round(damage.mean), damage.max].map(formatNumber);
    report(options, result, () => [
      `${striker} against ${victim}, from ${formatNumber(DUEL_BLOWS)} blows`,
      `Lands   ${Math.round(100 * hitShare)} % of hits`,
      `Damage  ${mean} a hit, from ${min} to ${max}`,
      `${structure ? 'Breaks' : 'Kills '}  ${describeKillTime(secondsToKill)}${structure ? ', alone' : ', if the victim drinks no potion'}`,
    ]);
  });

function readStructure(rules: SiegeRules, argument: string): StructureStats | undefined {
  const [, word, level = '0'] = /^(gate|statue)(?::(.*))?$/i.exec(argument.trim()) ?? [];
  if (!word) return undefined;
  const kind = word.toLowerCase() === 'gate' ? 'gate' : 'statue';
  const highest = upgradeTrack(rules, kind, 'defence').length - 1;
  if (!/^\s*\d+$/.test(level) || Number(level) > highest)
    throw new InputError(argument, `a ${kind}'s defence level runs from 0 to ${highest}`);
  return statsAtDefenceLevel(rules, kind, Number(level));
}

async function readCharacter(rules: SiegeRules, argument: string): Promise<Character> {
  const [tier, classId, ...rest] = argument.trim().toLowerCase().split('.');
  const isPreset = TIERS.some((it) => it === tier) && classId && classId !== 'json' && !rest[0];
  if (!isPreset && !existsSync(argument))
    throw new InputError(
      argument,
      `is neither a file nor TIER.CLASS, such as strong.knight (the tiers are ${TIERS.join(', ')})`,
    );
  const typed = isPreset
    ? { class: classId, tier }
    : parseJson(argument, await readText(argument, BUILD_FILE_MEGABYTES));
  const named = isObject(typed) ? { name: basename(argument).slice(0, 30), ...typed } : typed;
  const build = validate(argument, ownBuildSchema, named);
  const [problem] = buildProblems(rules, [build]);
  if (problem) throw new InputError(argument, problem.cause, problem.place.split('.')[1]);
  return characterOfBuild(rules, build);
}
