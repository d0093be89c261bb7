import { describe, expect, test } from 'vitest';
import { duel } from '../src/engine/siege/analysis/duel';
import { characterOf } from '../src/engine/siege/builds';
import { fighterOf, PLAIN_OPTIONS } from '../src/engine/siege/sim/fighter';
import { statsAtDefenceLevel } from '../src/engine/siege/upgrades';
import { gameData } from '../test/siege';
import { referenceText } from './reference';

const sample = JSON.parse(referenceText('samples/openmu/combat.json'));

function character(name) {
  const [tier, classId] = name.split('.');
  return characterOf(gameData, [], { class: classId, tier });
}

const [elf, wizard] = ['strong.support-elf', 'strong.wizard'].map((name) =>
  fighterOf(gameData, character(name), PLAIN_OPTIONS),
);

function duelOf({ attacker, victim, structure, defenceLevel, ...buffs }) {
  const target = victim
    ? character(victim)
    : statsAtDefenceLevel(gameData, structure, defenceLevel);
  return duel(gameData, character(attacker), target, {
    greaterDamage: buffs.greaterDamageBonus ? elf.greaterDamage : 0,
    greaterDefence: buffs.greaterDefenseBonus ? elf.greaterDefence : 0,
    barrierPerMille: buffs.soulBarrierShare ? wizard.barrierPerMille : 0,
  });
}

describe("the simulator's blows against OpenMU's", () => {
  test.each([
    ['pvp', 353],
    ['structures', 134],
    ['buffs', 63],
  ])('%s: damage within 3 percent or one point, and hit share within 3 points', (kind, cases) => {
    const strays = sample[kind].flatMap((theirs) => {
      const { hitShare, damage } = duelOf(theirs);
      const { mean } = theirs.total;
      const isClose =
        Math.abs(damage.mean - mean) <= Math.max(0.03 * mean, 1) &&
        Math.abs(hitShare - theirs.hitShare) <= 0.03;
      const name = `${theirs.buffs ?? ''} ${theirs.attacker} on ${theirs.victim ?? `${theirs.structure}:${theirs.defenceLevel}`}`;
      return isClose
        ? []
        : `${name}: ${damage.mean} at ${hitShare}, for ${mean} at ${theirs.hitShare}`;
    });
    expect(sample[kind]).toHaveLength(cases);
    expect(strays).toEqual([]);
  });

  test('it takes as many blows to kill, over all the pairs', () => {
    const ratios = sample.blowsToKill.map((theirs) => {
      const { strikeMs, hits } = character(theirs.attacker).fighterClass;
      const blows = (duelOf(theirs).secondsToKill * 1000 * hits) / strikeMs;
      const counted = theirs.blowsIncludingMisses;
      return (blows * counted.length) / counted.reduce((a, b) => a + b);
    });
    expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeCloseTo(1, 1);
  });
});

test("the builds that are marked as the game's are OpenMU's presets", () => {
  const theirs = Object.entries(sample.presets).map(([name, { skill, ...preset }]) => {
    const [tier, classId] = name.split('.');
    return {
      id: `${classId}-${tier}`,
      class: classId,
      tier,
      source: 'game',
      level: preset.level,
      health: Math.floor(preset.health),
      shield: Math.floor(preset.shield),
      defence: Math.floor(preset.defencePvp),
      attackRate: Math.round(preset.attackRatePvp),
      defenceRate: Math.round(preset.defenceRatePvp),
      minDamage: skill.minDamage,
      maxDamage: skill.maxDamage,
      skillPower: skill.power,
      multiplier: skill.multiplier,
      increase: preset.damageIncrease,
      intake: preset.damageIntake,
      armourDecrease: preset.armourDamageDecrease,
      criticalChance: preset.criticalChance,
      excellentChance: preset.excellentChance,
      stepMs: preset.stepMs,
      agility: preset.stats[1],
      energy: preset.stats[3],
    };
  });
  const byId = (builds) => Object.fromEntries(builds.map((build) => [build.id, build]));
  expect(byId(gameData.builds.filter(({ source }) => source === 'game'))).toEqual(byId(theirs));
  for (const [name, { skill }] of Object.entries(sample.presets)) {
    expect(character(name).fighterClass).toMatchObject({
      skill: skill.name,
      reach: skill.range,
      hits: skill.hitsPerAttack,
      spell: skill.damageType === 'Wizardry',
    });
  }
});
