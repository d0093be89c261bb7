import type { GameData } from '../../data/game-data';
import { groupBy, lowestBy, sumOf } from '../../lists';
import { countOf, formatNumber } from '../../words';
import type { Setbacks, Tallies } from '../analysis/setbacks';
import { placeName, targetAt } from '../landmarks';
import type { Battlefield } from '../map/battlefield';
import { pointOf, type Point } from '../map/tiles';
import { formatClock } from '../time';
import { atOrNear, structureTitle } from '../wording/places';

export interface LostRun extends Setbacks {
  run: number;
}

/** A sentence about the lost runs, with a moment in one of them that shows it. */
export interface LossReason {
  text: string;
  example?: Point & { run: number; second: number };
}

export function lossReasonsOf(
  data: GameData,
  field: Battlefield,
  lost: LostRun[],
  startsAsOwner: boolean,
): LossReason[] {
  if (lost.length === 0) return [];
  const found = [stall(field, lost), deaths(field, lost), killers(data, lost), end(field, lost)];
  // The first owner's story begins with the loss of the crown, and ends with the attack to win it back.
  return (startsAsOwner ? found.toReversed() : found).filter((finding) => finding !== undefined);
}

function stall(field: Battlefield, lost: LostRun[]): LossReason | undefined {
  const worst = worstPlace(lost, ({ heldUp }) => heldUp);
  if (!worst) return undefined;
  const { place, count, clearest, minutes } = worst;
  const target = targetAt(field, place);
  const name = target ? structureTitle(field, target) : placeName(field, place);
  const spent = countOf(Math.max(Math.round(count / 60), 1), 'minute');
  const minute = middleOf(
    [...minutes.keys()].filter((one) => minutes[one]),
    Number,
  );
  return {
    text: `Our attack stalls ${target ? 'at' : 'short of'} ${name}, for ${spent} of the average lost run.`,
    example: { ...place, run: clearest.run, second: 60 * minute + 30 },
  };
}

function deaths(field: Battlefield, lost: LostRun[]): LossReason | undefined {
  const worst = worstPlace(lost, (one) => one.deaths);
  if (!worst) return undefined;
  const { place, count, share, clearest, minutes } = worst;
  const minute = lowestBy(minutes.keys(), (one) => -(minutes[one] ?? 0))!;
  const where = atOrNear(field, place).replace(/^at /, 'near ');
  return {
    text: `We die most ${where}: ${countOf(Math.ceil(count), 'time')} a run, ${percent(share)} of our deaths.`,
    example: { ...place, run: clearest.run, second: 60 * minute + 15 },
  };
}

function killers({ classes }: GameData, lost: LostRun[]): LossReason | undefined {
  const tallies = classes.map(({ id, name, plural = `${name}s` }) => ({
    name: plural.toLowerCase(),
    kills: sumOf(lost, (one) => one.killers.get(id)?.kills ?? 0),
    players: lost[0]!.killers.get(id)?.players ?? 0,
  }));
  const towers = { name: 'towers', kills: sumOf(lost, (one) => one.towerKills), players: 0 };
  const all = sumOf([...tallies, towers], ({ kills }) => kills);
  if (all === 0) return undefined;
  const { name, kills, players } = lowestBy([...tallies, towers], (one) => -one.kills)!;
  const headcount = formatNumber(sumOf(tallies, (one) => one.players));
  const who = players > 0 ? `, with ${formatNumber(players)} of its ${headcount} players` : '';
  return { text: `The enemy’s ${name} make ${percent(kills / all)} of its kills${who}.` };
}

function end(field: Battlefield, lost: LostRun[]): LossReason {
  const crown = placeName(field, field.crown, 0);
  const ousted = lost.filter(({ lastLoss }) => lastLoss !== undefined);
  const inSome = (count: number): string => `In ${count} of ${countOf(lost.length, 'lost run')}`;
  if (2 * ousted.length < lost.length)
    return { text: `${inSome(lost.length - ousted.length)} we never take ${crown}.` };
  const { run, lastLoss = 0 } = middleOf(ousted, (one) => one.lastLoss!);
  return {
    text: `${inSome(ousted.length)} we hold ${crown} and lose it, for the last time at about ${formatClock(lastLoss)}.`,
    example: { ...field.crown, run, second: Math.max(lastLoss - 15, 0) },
  };
}

/** The place with the highest count over all the runs, and the run that shows it best. */
function worstPlace(
  lost: LostRun[],
  talliesOf: (run: LostRun) => Tallies,
):
  | { place: Point; count: number; share: number; clearest: LostRun; minutes: number[] }
  | undefined {
  const rows = lost.flatMap((run) =>
    [...talliesOf(run)].map(([tile, minutes]) => ({
      run,
      tile,
      minutes,
      count: sumOf(minutes, Number),
    })),
  );
  const totalOf = (some: typeof rows): number => sumOf(some, ({ count }) => count);
  const worst = lowestBy(groupBy(rows, ({ tile }) => tile).values(), (some) => -totalOf(some));
  if (!worst) return undefined;
  const { run, tile, minutes } = lowestBy(worst, ({ count }) => -count)!;
  const total = totalOf(worst);
  return {
    place: pointOf(tile),
    count: total / lost.length,
    share: total / totalOf(rows),
    clearest: run,
    minutes,
  };
}

function middleOf<Item>(items: Item[], valueOf: (item: Item) => number): Item {
  return items.toSorted((a, b) => valueOf(a) - valueOf(b))[items.length >> 1]!;
}

function percent(share: number): string {
  return `${Math.round(100 * share)} %`;
}
