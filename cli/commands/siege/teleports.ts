import { InvalidArgumentError } from 'commander';
import { loadGameData } from '../../../src/engine/data/game-data';
import { InputError } from '../../../src/engine/input-error';
import { groupBy } from '../../../src/engine/lists';
import { findStructure } from '../../../src/engine/siege/map/battlefield';
import { compileMap } from '../../../src/engine/siege/map/compile';
import { MAP_SIZE, type Point } from '../../../src/engine/siege/map/tiles';
import { teleportRange } from '../../../src/engine/siege/teleport';
import {
  canStandOn,
  teleportReach,
  type TeleportReach,
} from '../../../src/engine/siege/teleport-reach';
import { countOf } from '../../../src/engine/words';
import { dataFolder } from '../../data-folder';
import { dataCommand, report, warn, wholeNumberOption, type DataOptions } from '../../options';
import { readTerrain, TERRAIN_OPTION } from './scenario-input';
import { switchesOf } from '../../../src/engine/siege/server-switches';

interface Options extends DataOptions {
  from: Point;
  ally?: boolean;
  open?: number[];
  terrain?: string;
}

export const teleportsCommand = dataCommand(
  'teleports',
  'show what a teleport reaches on the castle map',
)
  .requiredOption('--from <x,y>', 'the tile of the player who is moved', point)
  .option('--ally', 'Teleport Ally, which reaches further')
  .option('--open <gates>', 'the gates that are open or destroyed, as 4,5', numbers)
  .option(...TERRAIN_OPTION)
  .action(async (options: Options) => {
    const { from, open = [], terrain } = options;
    const rules = await loadGameData(dataFolder(options.data));
    const field = compileMap(
      rules,
      terrain ? await readTerrain(rules, terrain) : { kind: 'castle' },
    );
    const unknown = open.find((id) => findStructure(field, 'gate', id) < 0);
    if (unknown !== undefined) throw new InputError('--open', `the castle has no gate ${unknown}`);

    const skill = options.ally ? 'ally' : 'teleport';
    const barring = field.structures.filter(
      ({ kind, id }) => kind === 'gate' && !open.includes(id),
    );
    const { gatesBlockTeleports } = switchesOf(rules, {});
    const question = { rules, field, skill, barring, gatesBlockTeleports } as const;
    if (!canStandOn(question, from)) warn(`Nobody can stand on ${from.x}, ${from.y}.`);
    const reach = teleportReach(question, from);
    const { approximate } = field;
    report(
      options,
      { allowed: reach.allowed.map(({ x, y }) => [x, y]), blocked: reach.blocked, approximate },
      () => [
        ...diagram(from, teleportRange(rules, skill), reach),
        `@ is ${from.x}, ${from.y}; + is allowed (${countOf(reach.allowed.length, 'tile')}); # cannot be landed on.`,
        ...[...groupBy(reach.blocked, ({ gate }) => gate)].map(
          ([gate, { length }]) =>
            `${gate} is blocked by closed gate ${gate} (${countOf(length, 'tile')}).`,
        ),
        ...(approximate
          ? [
              "Approximate: give --terrain your game's Data/World31/EncTerrain312.att for the real ground.",
            ]
          : []),
      ],
    );
  });

function numbers(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(wholeNumberOption(0, MAP_SIZE - 1));
}

function point(text: string): Point {
  const [x, y, ...rest] = numbers(text);
  if (x === undefined || y === undefined || rest.length > 0)
    throw new InvalidArgumentError('Write it as 70,112.');
  return { x, y };
}

function diagram(from: Point, range: number, { allowed, blocked }: TeleportReach): string[] {
  const span = 2 * range + 1;
  const rows = Array.from({ length: span }, () => Array<string>(span).fill('#'));
  const mark = ({ x, y }: Point, symbol: string): void => {
    rows[from.y + range - y]![x - from.x + range] = symbol;
  };
  for (const tile of allowed) mark(tile, '+');
  for (const tile of blocked) mark(tile, String(tile.gate));
  mark(from, '@');
  return rows.map(
    (row, index) => `${String(from.y + range - index).padStart(3)}  ${row.join(' ')}`,
  );
}
