import type { CityRules } from '../data/city-schema';
import { formatNumber } from '../words';
import { build, demolish, upgrade } from './building-actions';
import { rankOf } from './buildings';
import { charterProblems, tidyGuild } from './charter';
import {
  type GameAction,
  type Actor,
  type ActionEffect,
  type Game,
  type Refusal,
  type StandingCity,
} from './game';
import { mainHall } from './hall';
import { findPlot } from './land';
import { accountOf, founderRole, permissionRefusal } from './permissions';
import type { Guild } from './plan';
import { formatTile, squaredDistance } from './tiles';

/** One thing that the game allows, done by one character: the game after it and its price, or why not. */
export function play(
  rules: CityRules,
  game: Game,
  actor: Actor,
  action: GameAction,
): { allowed: true; game: Game; gold: number } | Refusal {
  const effect = effectOf(rules, game, actor, action);
  if (!effect.allowed) return effect;
  const { change, gold } = effect;
  if (gold > game.gold) {
    const message = `It costs ${formatNumber(gold)} gold, and the purse holds ${formatNumber(game.gold)}`;
    return { code: 'not-enough-gold', message };
  }
  return { allowed: true, game: Object.assign({}, game, change, { gold: game.gold - gold }), gold };
}

function effectOf(
  rules: CityRules,
  game: Game,
  actor: Actor,
  action: GameAction,
): ActionEffect | Refusal {
  if (action.action === 'wait') return wait(game, action.seconds);
  if (action.action === 'charter') return charter(rules, game, actor, action.guild);
  const forbidden = permissionRefusal(rules, game, actor.character, action.action);
  if (forbidden) return { code: 'not-allowed', message: forbidden };
  if (action.action === 'plant') return plant(rules, game, actor, action.plot);

  const { city, seconds } = game;
  if (!city) return { code: 'no-city', message: 'The Cornerstone is not planted yet' };
  switch (action.action) {
    case 'rank-up':
      return rankUp(rules, city);
    case 'build':
      return build(rules, city, seconds, { type: action.type, x: action.x, z: action.z });
    case 'upgrade':
      return upgrade(rules, city, seconds, action);
    case 'demolish':
      return demolish(rules, city, seconds, action);
  }
}

function wait(game: Game, waited: number): ActionEffect {
  const seconds = game.seconds + waited;
  const city = game.city && {
    ...game.city,
    rubble: game.city.rubble.filter(({ until }) => until > seconds),
  };
  return { allowed: true, change: { seconds, city }, gold: 0 };
}

function charter(
  rules: CityRules,
  game: Game,
  { character }: Actor,
  guild: Guild,
): ActionEffect | Refusal {
  const founder = accountOf(game, character);
  if (!founder) return { code: 'not-allowed', message: `${character} is on no account` };
  if (founder.role) {
    return { code: 'already-done', message: `${character}'s account is already in a guild` };
  }
  if (game.guild) return { code: 'already-done', message: 'The guild is already founded' };
  const accounts = game.accounts.map((account) =>
    account === founder ? { ...account, role: founderRole(rules) } : account,
  );
  const change = { guild: tidyGuild(guild), accounts };
  return charterProblems(rules, guild)[0] ?? { allowed: true, change, gold: rules.charter.gold };
}

function plant(
  rules: CityRules,
  game: Game,
  { at }: Actor,
  plotId: string,
): ActionEffect | Refusal {
  if (game.city) return { code: 'already-done', message: 'The guild already has a Cornerstone' };
  const plot = findPlot(rules, plotId);
  if (!plot) return { code: 'unknown-plot', message: `The game data has no plot "${plotId}"` };
  const { standWithin, cornerstoneGold } = rules.land;
  if (at?.zone !== plot.zone || Math.sqrt(squaredDistance(at, plot)) > standWithin) {
    const message = `Stand within ${standWithin} tiles of ${formatTile(plot)} in ${plot.zone}`;
    return { code: 'not-on-plot', message };
  }
  const city = { plot: plotId, cityRank: 1, sites: [], rubble: [] };
  return { allowed: true, change: { city }, gold: cornerstoneGold };
}

function rankUp(rules: CityRules, city: StandingCity): ActionEffect | Refusal {
  const next = rules.cityRanks[city.cityRank];
  if (!next) return { code: 'unknown-city-rank', message: 'The city has the highest rank' };
  const cityRank = city.cityRank + 1;
  const hall = mainHall(city.sites);
  if ((hall ? rankOf(hall.building) : 0) < next.hallRank) {
    const message = `City rank ${cityRank} needs a Hall of rank ${next.hallRank}`;
    return { code: 'hall-rank', message };
  }
  return { allowed: true, change: { city: { ...city, cityRank } }, gold: next.gold };
}
