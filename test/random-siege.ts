import { gameData, example, scenarioOf } from './siege';
import { JOBS, ATTACK_STYLES, DEFENCE_STYLES } from '../src/engine/siege/model/forces';
import fc from 'fast-check';

const { map: city } = await example('thornhold');
const ARENAS = [
  { map: { kind: 'castle' }, x: [60, 126], y: [100, 175], gates: [2, 3, 4, 5, 6] },
  { map: city, x: [112, 148], y: [112, 144], gates: [1] },
];

const between = ([min, max]) => fc.integer({ min, max });

function randomLine(arena, defends) {
  const when = fc.oneof(
    { arbitrary: fc.record({ second: between([0, 170]) }), weight: 4 },
    fc.record({ event: fc.constant('gate-fell'), id: fc.constantFrom(...arena.gates) }),
    fc.record({ event: fc.constant('arrived'), group: between([1, 3]) }),
  );
  const group = between([1, 3]);
  const gate = fc.record({
    when,
    action: fc.constantFrom('open', 'close'),
    gate: fc.constantFrom(...arena.gates),
  });
  return fc.oneof(
    {
      arbitrary: fc.record({
        when,
        action: fc.constantFrom('attack', 'defend', 'wait'),
        group,
        x: between(arena.x),
        y: between(arena.y),
      }),
      weight: 3,
    },
    fc.record({ when, action: fc.constantFrom('release', 'cease-fire'), group }),
    fc.record({
      when,
      action: fc.constant('life-stone'),
      group,
      x: between(arena.x),
      y: between(arena.y),
    }),
    ...(arena.map.kind === 'castle'
      ? [
          fc.record({
            when,
            action: fc.constant('catapult'),
            group,
            catapult: between(defends ? [3, 4] : [1, 2]),
            zone: between([1, 3]),
          }),
        ]
      : []),
    ...(defends ? [{ arbitrary: gate, weight: 3 }] : []),
  );
}

function randomScenarioOn(arena) {
  const group = fc.record({
    members: fc.array(
      fc.record({
        class: fc.constantFrom(...gameData.classes.map(({ id }) => id)),
        count: between([0, 12]),
        job: fc.option(fc.constantFrom(...JOBS), { nil: undefined, freq: 2 }),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    areaSkill: fc.boolean(),
    pets: fc.boolean(),
    teleporters: fc.constantFrom(0, 20, 100),
    start: fc.option(fc.record({ x: between(arena.x), y: between(arena.y) }), { nil: undefined }),
  });
  const force = fc.record({
    groups: fc.array(group, { minLength: 1, maxLength: 3 }),
    potions: between([0, 5]),
    blessPotions: between([0, 1]),
    attackStyle: fc.constantFrom(...ATTACK_STYLES),
    defenceStyle: fc.constantFrom(...DEFENCE_STYLES),
    script: fc.record({
      attacking: fc.array(randomLine(arena, false)),
      defending: fc.array(randomLine(arena, true)),
    }),
  });
  const settings = fc.record({
    seed: fc.nat(),
    bystanders: between([0, 10]),
    ramPercent: fc.constantFrom(30, 500),
    server: fc.constantFrom('openmu', 'classic'),
  });
  return fc
    .tuple(fc.array(force, { minLength: 2, maxLength: 4 }), settings)
    .map(([forces, rest]) => scenarioOf(forces, { ...rest, map: arena.map, minutes: 3 }));
}

/** Three minutes on the castle or in a city, with random forces and scripts. */
export const randomScenario = fc.oneof(...ARENAS.map(randomScenarioOn));

/** With one more attacker's order that suits its map. */
export const randomScenarioAndLine = fc.oneof(
  ...ARENAS.map((arena) => fc.tuple(randomScenarioOn(arena), randomLine(arena, false))),
);
