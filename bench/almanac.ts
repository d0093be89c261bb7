import { rankHunters, type Hunt } from '../src/engine/almanac/hunt';
import { battleOn, kind, rules } from '../test/almanac';
import { medianMs, ms, type Row } from './measure';

const CREATURES = ['Giant Rats', 'Poisonous Crawlers', 'Giant Scuttlers', 'Scritchers'];

function rankingMs(creatures: string[], min: number, max: number): string {
  const enemy = creatures.map((name) => ({ kind: kind(name), min, max }));
  const hunt: Hunt = { ...battleOn('Large Hill'), enemy, skillPercent: 0, lossPercent: 10 };
  return ms(medianMs(15, () => rankHunters(rules, hunt)));
}

export function almanacBench(): Row[] {
  return [
    {
      work: 'Ranking the hunters against a Horde',
      measured: rankingMs(CREATURES.slice(0, 1), 228, 462),
    },
    {
      work: 'Ranking them against four groups of a million',
      measured: rankingMs(CREATURES, 500_000, 1_000_000),
    },
  ];
}
