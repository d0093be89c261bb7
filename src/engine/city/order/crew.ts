import type { CityRules } from '../../data/city-schema';
import { play } from '../actions';
import { rubbleOf, siteAt } from '../building-actions';
import { atRank, rankOf, sitesOf, type Site } from '../buildings';
import { placeholderGuild } from '../charter';
import {
  isAboutABuilding,
  type GameAction,
  type Actor,
  type Game,
  type Refusal,
  type StandingCity,
} from '../game';
import { findPlot } from '../land';
import { founderRole } from '../permissions';
import type { PlacedBuilding, Plan, Standing } from '../plan';

export type BuildStep = GameAction & {
  /** Its price. A refund is negative. */
  gold: number;
  /** The running total, with this step. */
  spent: number;
  /** The city's rank once the step is taken. */
  cityRank: number;
  /** Made of the action and its place, so it stays the same when the steps are reordered. */
  key: string;
  /** What is built, upgraded or demolished, and the rank that it has or had. */
  type?: string;
  rank?: number;
  /** It concerns a Hall that serves for rank-ups and then goes. */
  temporary?: true;
};

/** What a step builds, upgrades or demolishes. */
export function buildingOf(step: BuildStep): PlacedBuilding | undefined {
  return isAboutABuilding(step)
    ? atRank({ type: step.type!, x: step.x, z: step.z }, step.rank!)
    : undefined;
}

function deedOn({ building }: Site, { action }: GameAction): string {
  return `${action} ${building.type} ${rankOf(building)} ${building.x} ${building.z}`;
}

const FOUNDER = 'The founder';

/** The game before the first step. Any rubble is taken to be fresh. */
export function startingGame(rules: CityRules, plan: Plan, standing: Standing | undefined): Game {
  const role = standing && founderRole(rules);
  const game: Game = {
    seconds: 0,
    gold: Infinity,
    accounts: [{ name: '', characters: [FOUNDER], role }],
  };
  if (standing) game.guild = plan.guild ?? placeholderGuild(rules);
  if (standing && standing.planted !== false) {
    game.city = {
      plot: plan.plot,
      cityRank: standing.cityRank,
      sites: sitesOf(rules, standing.buildings),
      rubble: sitesOf(rules, standing.rubble ?? []).flatMap((site) => rubbleOf(site, 0)),
    };
  }
  return game;
}

/** Plays actions as a founder with unlimited gold, and records each that the game allows as a step. */
export class Crew {
  readonly steps: BuildStep[] = [];
  /** The game before the first step, and after each one. */
  readonly games: Game[];
  private readonly rules: CityRules;
  private readonly actor: Actor;
  private readonly timesDone = new Map<string, number>();

  constructor(rules: CityRules, plan: Plan, game: Game) {
    this.rules = rules;
    this.actor = { character: FOUNDER, at: findPlot(rules, plan.plot) };
    this.games = [game];
  }

  get game(): Game {
    return this.games.at(-1)!;
  }

  get city(): StandingCity {
    return this.game.city!;
  }

  /** Takes the step, or says why the game refuses it. */
  attempt(action: GameAction, temporary = false): Refusal | undefined {
    const result = play(this.rules, this.game, this.actor, action);
    if (!result.allowed) return result;
    const { game, gold } = result;
    const site = isAboutABuilding(action)
      ? (siteAt(game.city!, action) ?? siteAt(this.city, action))
      : undefined;
    const cityRank = game.city?.cityRank ?? 1;
    const spent = (this.steps.at(-1)?.spent ?? 0) + gold;
    const deed = site ? deedOn(site, action) : `${action.action} ${cityRank}`;
    const key = this.uniqueKey(deed);
    // Not spread: that is slow for objects of several shapes, and this runs for every step of every edit.
    const step: BuildStep = Object.assign({}, action, { gold, spent, cityRank, key });
    if (site) {
      step.type = site.building.type;
      step.rank = rankOf(site.building);
    }
    if (temporary) step.temporary = true;
    this.steps.push(step);
    this.games.push(game);
    return undefined;
  }

  private uniqueKey(deed: string): string {
    const times = (this.timesDone.get(deed) ?? 0) + 1;
    this.timesDone.set(deed, times);
    return times === 1 ? deed : `${deed} #${times}`;
  }
}
