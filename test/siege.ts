import { isOver, advanceTo } from '../src/engine/siege/sim/advance';
import { loadGameData } from '../src/engine/data/game-data';
import { openDocument } from '../src/engine/documents/document';
import { createBattleRunner, outcomeOf } from '../src/engine/siege/analysis/outcome';
import { fullView } from '../src/engine/siege/sim/full-view';
import { createArena } from '../src/engine/siege/sim/arena';
import { createBattle } from '../src/engine/siege/sim/create';
import { groupIndex, tickOf } from '../src/engine/siege/sim/state';
import { loadExampleScenario } from '../src/engine/siege/examples';
import { Surface } from '../src/engine/siege/map/battlefield';
import { blankGround, terrainRow } from '../src/engine/siege/map/drawing';
import { boundsOf, centreOf, pointOf, tileAt } from '../src/engine/siege/map/tiles';
import { scenarioKind } from '../src/engine/siege/scenario';
import { readBundled } from './data';

export const gameData = await loadGameData(readBundled);
export const example = (name) => loadExampleScenario(readBundled, name);

const CRESTS = ['tide', 'sun', 'thorn', 'ash'];

/** Each entry of `forces` is an alliance: a list of groups, or `{ groups, script, … }`. Nobody has potions unless it says so. */
export function scenarioOf(forces, settings = {}) {
  const alliances = forces.map((force, index) => {
    const { groups, ...rest } = Array.isArray(force) ? { groups: force } : force;
    return {
      name: `Alliance ${index}`,
      crest: CRESTS[index],
      groups: groups.map((group) => ({
        name: 'Group',
        ...(!group.members && { class: 'infantry' }),
        ...group,
      })),
      potions: 0,
      ...rest,
    };
  });
  const file = { format: 'bastide-scenario', version: 2, name: 'Test', alliances, ...settings };
  return openDocument(scenarioKind, 'test', file);
}

/**
 * # wall, ~ safe zone, : Buildings terrain, G and H gates 1 and 2, S statue, T tower, W breakable wall,
 * C crown, X and Y switches, a and d respawn areas, > a warp to <. K an attackers' catapult
 * with the zone z. Digits are places to name in a test.
 */
function fieldOf(text, data = gameData) {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const ground = blankGround(data);
  const marks = {};
  rows.toReversed().forEach((row, y) =>
    row.split('').forEach((symbol, x) => {
      const tile = tileAt(x + 10, y + 10);
      (marks[symbol] ??= []).push(tile);
      ground.surface[tile] = { '#': Surface.Wall, '~': Surface.Safe }[symbol] ?? Surface.Ground;
      if (symbol === ':') ground.terrain[tile] = terrainRow(data, 'buildings');
    }),
  );
  const area = (symbol) => boundsOf(marks[symbol]);
  const at = (symbol) => pointOf(centreOf(area(symbol)));
  const kinds = {
    G: ['gate', 1],
    H: ['gate', 2],
    S: ['statue', 1],
    T: ['tower', 1],
    W: ['wall', 1],
  };
  const structures = Object.entries(kinds)
    .filter(([symbol]) => marks[symbol])
    .map(([symbol, [kind, id]]) => {
      const name = `${kind} ${id}`;
      return {
        kind,
        id,
        name,
        ...at(symbol),
        area: area(symbol),
        solid: kind !== 'statue',
        health: 50_000,
      };
    });
  const field = {
    ...ground,
    bounds: boundsOf(Object.values(marks).flat()),
    structures,
    switches: ['X', 'Y'].filter((symbol) => marks[symbol]).map(at),
    // Off in the rocks unless the map has one.
    crown: marks.C ? at('C') : { x: 1, y: 1 },
    warps: marks['>'] ? [{ from: area('>'), to: area('<') }] : [],
    attackerSpawn: area('a'),
    defenderSpawn: area('d'),
    approximate: false,
    catapults: marks.K && [{ side: 'attack', ...at('K'), zones: [area('z')] }],
  };
  return { field, at };
}

/**
 * A battle on a text map. A group may say `from: '1'` for its start, and `attack: '2'`, `defend` or
 * `wait` for its first order; one with no order is led by the built-in commander.
 */
export function drill(text, forces, { data = gameData, ...settings } = {}) {
  const { field, at } = fieldOf(text, data);
  const inputs = forces.flatMap((force, alliance) =>
    (force.groups ?? force).flatMap((group, slot) =>
      ['attack', 'defend', 'wait']
        .filter((action) => group[action])
        .map((action) => ({
          tick: 0,
          alliance,
          command: { action, group: slot + 1, ...at(group[action]) },
        })),
    ),
  );
  const placed = (groups) =>
    groups.map((group) => ({ ...group, start: group.from && at(group.from) }));
  const scenario = scenarioOf(
    forces.map((force) =>
      force.groups ? { ...force, groups: placed(force.groups) } : placed(force),
    ),
    settings,
  );
  return handle(createBattle(createArena(data, field, scenario.structures), scenario, inputs), at);
}

function handle(battle, at) {
  const { state } = battle;
  let runsAfterTheEnd = 0;
  const self = {
    battle,
    at,
    run(seconds) {
      // A loop that waits for what never comes must fail, and not hang.
      if (isOver(battle) && ++runsAfterTheEnd > 3) throw new Error('The battle is over');
      advanceTo(battle, tickOf(state) + Math.round(seconds * 10));
      return self;
    },
    runUntil(kind, mostSeconds = 3600) {
      for (let tick = 0; tick < mostSeconds * 10 && self.events(kind).length === 0; tick++)
        self.run(0.1);
      return self.events(kind)[0];
    },
    give(alliance, command) {
      battle.inputs.push({ tick: tickOf(state), alliance, command });
      return self;
    },
    events: (kind) => battle.events.filter((event) => event.kind === kind),
    view: () => fullView(battle, Infinity),
    structure: (kind, id = 1) =>
      self.view().structures[
        battle.arena.field.structures.findIndex((s) => s.kind === kind && s.id === id)
      ],
    /** The living of a group. */
    players(alliance, group = 1) {
      const { first, size } = battle.groups[groupIndex(alliance, group)];
      return Array.from({ length: size }, (_, index) => first + index)
        .filter((player) => state.health[player] > 0)
        .map((player) => ({
          ...pointOf(state.tile[player]),
          health: state.health[player],
          wounds:
            battle.fighters[player].maxHealth -
            state.health[player] +
            battle.fighters[player].maxShield -
            state.shield[player],
        }));
    },
    losses: (alliance, group = 1) => state.losses[groupIndex(alliance, group)],
    isUnhurt: (alliance, group = 1) =>
      self.losses(alliance, group) === 0 &&
      self.players(alliance, group).every(({ wounds }) => wounds === 0),
    /** How far the group's furthest player is from a place on the map. */
    furthestFrom: (symbol, alliance, group = 1) =>
      Math.max(
        ...self
          .players(alliance, group)
          .map(({ x, y }) => Math.max(Math.abs(x - at(symbol).x), Math.abs(y - at(symbol).y))),
      ),
  };
  return self;
}

export function withModel(changes) {
  return { ...gameData, model: { ...gameData.model, ...changes } };
}

/** One player of each class. A member may stand in for a class. */
export const party = (...classes) => ({
  members: classes.map((id) => (id.class ? id : { class: id })),
});

/** A build that stands and takes it: no defence, nothing to speak of in return, and no end of health. */
export const DUMMY = {
  name: 'Dummy',
  class: 'elf',
  level: 1,
  health: 1_000_000,
  shield: 0,
  defence: 0,
  defenceRate: 0,
  minDamage: 0,
  maxDamage: 0,
  intake: 1,
};
export const dummies = (count = 1) => ({ members: [{ class: 'elf', build: 'Dummy', count }] });

const runBattle = createBattleRunner(gameData);

/** What a pool of workers does, on this thread. */
export const fightHere = async (scenarios) =>
  scenarios.map((scenario) => outcomeOf(runBattle(scenario)));
