import { contains, pointOf, distanceBetween, tileOf } from '../map/tiles';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomScenario } from '../../../../test/random-siege';
import { gameData, scenarioOf } from '../../../../test/siege';
import { afterAllCases } from '../../../../test/variety';
import { fullView } from './full-view';
import { findZones } from '../map/zones';
import { prepareArena } from '../prepare';
import { blockingGate } from '../teleport';
import { advanceTo } from './advance';
import { createBattle } from './create';
import { isBarring } from './mechanics/structures';

const battleOf = (scenario) => createBattle(prepareArena(gameData, scenario), scenario);
const barring = ({ arena, state }) =>
  arena.structures.filter((structure) => isBarring(state, structure));

test('nobody stands in or passes through a wall or a closed gate', () => {
  let yardChanges = 0;
  fc.assert(
    fc.property(randomScenario, (scenario) => {
      const battle = battleOf(scenario);
      const { state, arena } = battle;
      const known = new Map();
      const zonesWith = (structures) => {
        const key = structures.map(({ kind, id }) => kind + id).join();
        if (!known.has(key))
          known.set(
            key,
            findZones(
              arena.field,
              structures.map(({ area }) => area),
            ),
          );
        return known.get(key);
      };
      for (let tick = 1; tick <= battle.endTick; tick++) {
        const [tiles, health, shutBefore] = [
          state.tile.slice(),
          state.health.slice(),
          barring(battle),
        ];
        advanceTo(battle, tick);
        const shutNow = barring(battle);
        const shutThroughout = shutNow.filter((structure) => shutBefore.includes(structure));
        const [zonesNow, zones] = [zonesWith(shutNow), zonesWith(shutThroughout)];
        const wasCaptured = battle.events.splice(0).some(({ kind }) => kind === 'crown-captured');
        state.tile.forEach((tile, player) => {
          if (state.health[player] === 0) return;
          // A gate closes on whoever stands in it, and they may step out to either side.
          const wasInGate = shutNow.some(({ area }) => contains(area, pointOf(tiles[player])));
          if (wasInGate && health[player] > 0) return;
          const isJustShut = zones[tile] !== 0;
          if (zonesNow[tile] === 0 && !isJustShut)
            throw new Error(`Player ${player} stands in a wall on tick ${tick}`);
          if (health[player] === 0 || wasCaptured || zones[tile] === zones[tiles[player]]) return;
          yardChanges++;
          const gates = shutThroughout.filter(({ kind }) => kind === 'gate');
          // Someone may push past the player in the same tick, which shifts either end by a tile.
          const isNear = (point, end) => distanceBetween(tileOf(point), end) <= 2;
          // A player who is ferried or summoned may teleport or stride on in the same tick.
          const ends = [tiles[player]];
          for (const { from, to } of fullView(battle, 0.1).teleports) {
            const isLawful = !blockingGate(gates, tileOf(from), tileOf(to));
            if (isLawful && ends.some((end) => isNear(from, end))) ends.push(tileOf(to));
          }
          const teleported = ends
            .slice(1)
            .some((end) => zones[end] === zones[tile] && distanceBetween(end, tile) <= 8);
          const warped = arena.warpLandings
            .flat()
            .some((landing) => distanceBetween(landing, tile) <= 1);
          const summoned = battle.fighters.some(
            ({ summons }, lord) =>
              summons &&
              battle.partyFirst[lord] === battle.partyFirst[player] &&
              [zones[tiles[lord]], 0].includes(zones[tile]) &&
              distanceBetween(tiles[lord], tile) <= 9,
          );
          expect(teleported || warped || summoned, `player ${player} on tick ${tick}`).toBe(true);
        });
      }
    }),
    { numRuns: 16, endOnFailure: true },
  );
  afterAllCases(() => expect(yardChanges).toBeGreaterThan(20));
});

test('no crowd jams for good: groups sent across each other through the gateways all arrive', () => {
  const places = [
    [93, 95],
    [70, 122],
    [120, 130],
    [94, 168],
    [94, 222],
    [176, 196],
  ].map(([x, y]) => ({ x, y }));
  const place = fc.constantFrom(...places);
  const group = fc.record({
    size: fc.integer({ min: 20, max: 120 }),
    class: fc.constantFrom('cavalry', 'infantry', 'knight', 'wizard', 'lord'),
    teleporters: fc.constantFrom(0, 10, 100),
    start: place,
    goal: place,
  });
  const groups = fc.array(group, { minLength: 2, maxLength: 4 });
  const structures = [1, 2, 3, 5].map((id) => ({ kind: 'gate', id, destroyed: true }));
  fc.assert(
    fc.property(groups, groups, fc.nat(), (ours, theirs, seed) => {
      const force = (list) => {
        const lines = list.map(({ goal }, slot) => ({
          when: { second: 0 },
          action: 'wait',
          group: slot + 1,
          ...goal,
        }));
        return { groups: list, script: { attacking: lines, defending: lines } };
      };
      const battle = battleOf(
        scenarioOf([force(ours), force(theirs)], { seed, structures, minutes: 12 }),
      );
      advanceTo(battle, battle.endTick);
      const { state, groups } = battle;
      const astray = [...state.tile.keys()].filter((player) => {
        const marker = state.marker[groups[battle.groupOf[player]].index];
        return distanceBetween(state.tile[player], marker) > 20;
      });
      expect(astray).toEqual([]);
    }),
    { numRuns: 12, endOnFailure: true },
  );
});
