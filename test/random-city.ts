import fc from 'fast-check';
import { play } from '../src/engine/city/actions';
import { sitesOf } from '../src/engine/city/buildings';
import { checkEdit } from '../src/engine/city/edit';
import { hallRankNeeded } from '../src/engine/city/hall';
import { landTiles } from '../src/engine/city/land';
import { at, planOf } from './city';
import { cityRules } from './data';

const pick = (list, number) => list[number % list.length];
const dice = fc.noBias(fc.nat(1_000_000));

function addIfAllowed(rules, plan, building) {
  const allowed = checkEdit(rules, plan, { kind: 'build', buildings: [building] }).length === 0;
  if (allowed) plan.buildings.push(building);
  return allowed;
}

/** Tries every tile, from a given one on, in an order that scatters. */
function addSomewhere(rules, plan, type, rank, from) {
  const tiles = landTiles(rules, plan.cityRank);
  return tiles.some((_, step) => {
    const { x, z } = pick(tiles, from + step * 7919);
    return addIfAllowed(rules, plan, at(type, x, z, rank));
  });
}

/** Legal plans of any rank, with the Hall anywhere. */
export function legalPlans({ rules = cityRules, lowestRank = 1, most = 80 } = {}) {
  const tries = fc.array(fc.tuple(dice, dice), { maxLength: most, size: 'max' });
  const cityRanks = fc.integer({ min: lowestRank, max: rules.cityRanks.length });
  return fc.tuple(cityRanks, dice, dice, tries).map(([cityRank, hallDie, hallSpot, rolls]) => {
    const plan = planOf(cityRank);
    const hallRank = Math.min(rules.buildings[0].ranks.length, cityRank);
    const rank = pick([hallRankNeeded(rules, cityRank), hallRank], hallDie);
    if (rank > 0) addSomewhere(rules, plan, 'guild-hall', rank, hallSpot);
    const tiles = landTiles(rules, cityRank);
    for (const [type, spot] of rolls) {
      const { x, z } = pick(tiles, spot);
      addIfAllowed(rules, plan, at(pick(rules.buildings, type).id, x, z));
    }
    return plan;
  });
}

/** A standing city and a plan of no lower rank that keeps some of it. */
export function startsAndPlans(rules = cityRules) {
  const plans = legalPlans({ rules });
  return fc.tuple(plans, plans, dice).map(([first, second, die]) => {
    const [start, other] = first.cityRank <= second.cityRank ? [first, second] : [second, first];
    const isHall = ({ type }) => type === 'guild-hall';
    const plan = planOf(other.cityRank, other.buildings.filter(isHall));
    const kept = start.buildings.filter((_, index) => (index + die) % 4 > 0);
    for (const building of [...kept, ...other.buildings]) addIfAllowed(rules, plan, building);
    if (die % 5 === 0) start.buildings = start.buildings.filter((building) => !isHall(building));
    return [start, plan];
  });
}

/** A rank 5 city with as many buildings as the maxima allow, scattered. */
export function fullCity(seed = 1) {
  const plan = planOf(5);
  const counts = {
    'guild-hall': 1,
    barracks: 2,
    shrine: 1,
    forge: 2,
    'house-gable': 5,
    'house-side': 5,
    'market-stall': 6,
    'guard-tower': 6,
    well: 3,
    'gate-x': 2,
    'gate-z': 2,
    'banner-pole': 5,
    crates: 5,
    lamp: 6,
    wall: 140,
  };
  for (const [type, count] of Object.entries(counts)) {
    for (let made = 0; made < count; made++) {
      const from = seed * 131 + plan.buildings.length * 389;
      addSomewhere(cityRules, plan, type, type === 'guild-hall' ? 5 : 1, from);
    }
  }
  return plan;
}

export const leader = { character: 'Lead', at: cityRules.plots[0] };

export function newGame(standing?, rules = cityRules) {
  const account = { name: 'lead', characters: ['Lead'], role: standing && 'leader' };
  const city = standing && {
    plot: 'beastmarch-south',
    cityRank: standing.cityRank,
    sites: sitesOf(rules, standing.buildings),
    rubble: [],
  };
  return { seconds: 0, gold: 1_000_000, accounts: [account], city };
}

/** Plays every action, and throws at the first refusal. */
export function playAll(game, actions, rules = cityRules) {
  return actions.reduce((before, action) => {
    const result = play(rules, before, leader, action);
    if (!('game' in result)) throw new Error(`${JSON.stringify(action)}: ${result.message}`);
    return result.game;
  }, game);
}

export function buildingsOf(game) {
  return game.city.sites.map(({ building }) => building);
}
