import { CASTLE_FILE, type Box } from '../../data/castle-schema';
import type { SiegeRules } from '../../data/siege-rules';
import { isWalkable } from '../../siege/map/battlefield';
import { groundOfDrawing, rectOfBox } from '../../siege/map/drawing';
import { tileOf, tilesIn, type Point } from '../../siege/map/tiles';
import { formatNumber } from '../../words';
import type { Path } from '../values';
import { error, type LintFinding } from './finding';

export function siegeErrors(rules: SiegeRules): LintFinding[] {
  return [...unwalkable(rules), ...sizeLabelGaps(rules)];
}

function unwalkable(rules: SiegeRules): LintFinding[] {
  const { gates, statues, switches, crown, warps, attackerSpawn, defenderSpawn } = rules.castle;
  const ground = groundOfDrawing(rules, rules.castle.drawing);
  const refuse = (steps: Path, message: string): LintFinding[] => [
    error('unwalkable-structure', [CASTLE_FILE, ...steps], message),
  ];
  const point = (name: string, at: Point, ...steps: Path): LintFinding[] =>
    isWalkable(ground, tileOf(at))
      ? []
      : refuse([...steps, 'x'], `${name} stands on unwalkable ground at ${at.x}, ${at.y}`);
  const area = (name: string, box: Box, ...steps: Path): LintFinding[] =>
    [...tilesIn(rectOfBox(box))].some((tile) => isWalkable(ground, tile))
      ? []
      : refuse(steps, `${name} has no walkable tile`);
  return [
    ...gates.flatMap((gate, row) => point(`Gate ${gate.id}`, gate, 'gates', row)),
    ...statues.flatMap((statue, row) => point(`Statue ${statue.id}`, statue, 'statues', row)),
    ...switches.flatMap((at, row) => point(`Switch ${row + 1}`, at, 'switches', row)),
    ...point('The crown', crown, 'crown'),
    ...(rules.castle.catapults ?? []).flatMap((at, row) =>
      point(`Catapult ${row + 1}`, at, 'catapults', row),
    ),
    ...warps.flatMap(({ from, to }, row) => [
      ...area(`The way into warp ${row + 1}`, from, 'warps', row, 'from'),
      ...area(`The way out of warp ${row + 1}`, to, 'warps', row, 'to'),
    ]),
    ...area("The attackers' spawn", attackerSpawn, 'attackerSpawn'),
    ...area("The defenders' spawn", defenderSpawn, 'defenderSpawn'),
  ];
}

/** Each count from 1 up must have exactly one label. */
function* sizeLabelGaps({ sizeLabels }: SiegeRules): Generator<LintFinding> {
  const gap = (steps: Path, message: string): LintFinding =>
    error('size-label-gap', ['size-labels.json', ...steps], message);
  const rising = [...sizeLabels.entries()].toSorted(([, a], [, b]) => a.min - b.min);
  let next = 1;
  for (const [row, { name, min, max }] of rising) {
    if (max !== null && max < min) yield gap([row, 'max'], `${name} ends before it begins`);
    if (min < next)
      yield gap([row, 'min'], `${formatNumber(min)} is ${name} and has another label too`);
    if (min > next) {
      const counts = [...new Set([next, min - 1])].map(formatNumber).join(' to ');
      yield gap([row, 'min'], `No size label covers ${counts}, before ${name}`);
    }
    next = Math.max(next, (max ?? Infinity) + 1);
  }
  const last = rising.at(-1);
  if (next < Infinity) {
    yield gap(last ? [last[0], 'max'] : [], `No size label covers ${formatNumber(next)} and more`);
  }
}
