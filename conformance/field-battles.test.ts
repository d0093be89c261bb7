import { expect, test } from 'vitest';
import { fight } from '../src/engine/almanac/fight';
import { attackPerGold, commanderAttack } from '../src/engine/almanac/troops';
import { battleOn, fighter, named, rules } from '../test/almanac';
import { referenceText } from './reference';

const troops = JSON.parse(referenceText('rules/troops.json'));
const examples = JSON.parse(referenceText('samples/battles.json')).examples;
const CLASS_IDS = { spear: 'spears', bow: 'ranged', sword: 'infantry', cavalry: 'cavalry' };
const byClassId = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [CLASS_IDS[key], value]));

const stacksOf = (rows) =>
  rows.map(({ unit, count, skillPercent = 0 }) => ({
    fighter: fighter(unit),
    count,
    skillPercent,
  }));

const CHECKS = {
  fight({ terrain, attackers, defenders, attackCommanders = [] }) {
    const armies = {
      attackers: stacksOf(attackers),
      defenders: stacksOf(defenders),
      commanders: attackCommanders.map((leader) => ({ ...leader, unit: fighter(leader.unit) })),
    };
    const outcome = fight(rules, battleOn(terrain, armies));
    return {
      attack: Number(outcome.attack.total.toFixed(2)),
      defence: Number(outcome.defence.total.toFixed(2)),
      winner: outcome.winner.slice(0, -1),
      attackerLosses: outcome.attackers.map(({ lost }) => lost),
      defenderLosses: outcome.defenders.map(({ lost }) => lost),
      winnerCommanderDamage: outcome.commanderDamage,
    };
  },
  commander({ unit, heroism }) {
    const attackAt = (level) => commanderAttack(rules, fighter(unit), level);
    return { attack: attackAt(heroism), gainPerLevel: attackAt(1) - attackAt(0) };
  },
  perGold: ({ unit }) => ({ attackPerGold: attackPerGold(fighter(unit)) }),
};

test.each(examples.filter(({ reproduces }) => reproduces === 'yes'))('$id', (example) => {
  const result = CHECKS[example.check](example.inputs);
  expect(result).toMatchObject(example.published);
  expect(result).toEqual(example.computed);
});

test('every unit and creature', () => {
  expect([rules.units.length, rules.creatures.length]).toEqual([32, 16]);
  for (const { name, unitClass, attack, defence } of [...troops.units, ...troops.creatures]) {
    const figures = { class: CLASS_IDS[unitClass], attack, defence: byClassId(defence) };
    expect(fighter(name)).toMatchObject(figures);
  }
  for (const { name, race, tier, speed, upkeep } of troops.units) {
    expect(fighter(name)).toMatchObject({ race, tier, speed, upkeep });
  }
});

test('the terrain defences and the wall', () => {
  for (const [name, { defence }] of Object.entries<{ defence }>(troops.terrainPercent.values)) {
    expect(named(rules.terrains, name).defence).toEqual(byClassId(defence));
  }
  expect(rules.wallLevels.map(({ percent }) => percent)).toEqual(troops.wallPercentByLevel.values);
});
