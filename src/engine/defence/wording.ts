import { nameAndPlace } from '../city/buildings';
import { formatTile } from '../city/tiles';
import type { CityRules } from '../data/city-schema';
import type { GameData } from '../data/game-data';
import { countOf, formatNumber, listOf } from '../words';
import { MOST_ATTACKERS, type Rating } from './rating';
import type { Breach, DefenceSurvey } from './survey';

/** "about 42 attackers". */
export function holdsInWords({ holds, bound }: Rating): string {
  const beyond = bound ? ` or ${bound === 'least' ? 'more' : 'fewer'}` : '';
  return `about ${countOf(holds, 'attacker')}${beyond}`;
}

/** "38 to 47, from 64 battles". */
export function intervalInWords({ low, high, battles }: Rating): string {
  const top = `${formatNumber(high)}${high === MOST_ATTACKERS ? ' or more' : ''}`;
  return `${low === MOST_ATTACKERS ? '' : `${formatNumber(low)} to `}${top}, from ${countOf(battles, 'battle')}`;
}

export function modelInWords({ model }: GameData): string {
  const { garrison, minutes } = model.standardSiege;
  return `This is our model: the game has no city siege. ${countOf(garrison, 'defender')} must keep the Cornerstone and the town for ${countOf(minutes, 'minute')}, against attackers from each side in turn. The figure is the number that they hold off half of the time.`;
}

export function comparisonInWords(...[one, other]: { name: string; rating: Rating }[]): string {
  const [weaker, stronger] = [one!, other!].toSorted((a, b) => a.rating.holds - b.rating.holds);
  return stronger!.rating.low > weaker!.rating.high
    ? `${stronger!.name} holds against more attackers than ${weaker!.name}.`
    : 'These battles cannot tell the two apart.';
}

export function coverInWords({ ranges, covered, bare }: DefenceSurvey): string {
  if (ranges.length === 0) return 'The city has no tower.';
  const towers = countOf(ranges.length, 'tower covers', 'towers cover');
  const wall = covered.length + bare.length;
  return wall === 0
    ? `${towers} the squares on the map. The city has no wall.`
    : `${towers} ${formatNumber(covered.length)} of the outer wall's ${countOf(wall, 'tile')}.`;
}

const GOAL_WORDS: Record<Breach['goal'], string> = {
  cornerstone: 'take the Cornerstone',
  town: 'sack the town, since the Cornerstone is far harder to reach',
};

export function breachInWords(rules: CityRules, { goal, at, towers, breaks }: Breach): string {
  const fire = towers === 0 ? 'No tower reaches' : countOf(towers, 'tower reaches', 'towers reach');
  const names = breaks.map((building) => nameAndPlace(rules, building));
  return breaks.length === 0
    ? `Attackers walk to the Cornerstone, and need break nothing. ${fire} them at ${formatTile(at)}.`
    : `Attackers break ${listOf(names)}, to ${GOAL_WORDS[goal]}. ${fire} them ${breaks.length === 1 ? 'there' : 'at the first'}.`;
}
