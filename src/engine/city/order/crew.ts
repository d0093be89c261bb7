import type { CityRules } from '../../data/city-schema';
import { play } from '../actions';
import { siteAt } from '../building-actions';
import { rankOf, sitesOf } from '../buildings';
import { placeholderGuild } from '../charter';
import {
  isRefusal,
  type Action,
  type Actor,
  type Game,
  type Refusal,
  type StandingCity,
} from '../game';
import { findPlot } from '../land';
import { founderRole } from '../permissions';
import type { City, Plan } from '../plan';

export type Step = Action & {
  /** Its price. A refund is negative. */
  gold: number;
  /** The running total, with this step. */
  spent: number;
  /** The city's rank once the step is taken. */
  cityRank: number;
  /** Names the deed and its place, so that a tick survives edits elsewhere in the plan. */
  key: string;
  /** What is built, upgraded or demolished, and the rank that it has or had. */
  type?: string;
  rank?: number;
  /** It concerns a Hall that serves for rank-ups and then goes. */
  temporary?: true;
};

/** A founder with a bottomless purse, who writes down a step only once the game has allowed it. */
export class Crew {
  readonly steps: Step[] = [];
  /** The city before the first step, and after each one. */
  readonly cities: (StandingCity | undefined)[];
  private readonly rules: CityRules;
  private readonly actor: Actor;
  private readonly timesDone = new Map<string, number>();
  private game: Game;

  constructor(rules: CityRules, plan: Plan, standing: City | undefined) {
    const character = 'The founder';
    const role = standing && founderRole(rules);
    this.rules = rules;
    this.actor = { character, at: findPlot(rules, plan.plot) };
    this.game = {
      seconds: 0,
      gold: Infinity,
      accounts: [{ name: '', characters: [character], role }],
    };
    if (standing) {
      const sites = sitesOf(rules, standing.buildings);
      this.game.guild = plan.guild ?? placeholderGuild(rules);
      this.game.city = { plot: plan.plot, cityRank: standing.cityRank, sites, rubble: [] };
    }
    this.cities = [this.game.city];
  }

  get city(): StandingCity {
    return this.game.city!;
  }

  /** Takes the step, or says why the game refuses it. */
  attempt(action: Action, temporary = false): Refusal | undefined {
    const result = play(this.rules, this.game, this.actor, action);
    if (isRefusal(result)) return result;
    const { game, gold } = result;
    const site =
      'x' in action ? (siteAt(game.city!, action) ?? siteAt(this.city, action)) : undefined;
    const subject = site && { type: site.building.type, rank: rankOf(site.building) };
    const cityRank = game.city?.cityRank ?? 1;
    const place = site ? [subject!.type, subject!.rank, site.rect.x, site.rect.z] : [cityRank];
    this.steps.push({
      ...action,
      ...subject,
      gold,
      spent: (this.steps.at(-1)?.spent ?? 0) + gold,
      cityRank,
      key: this.uniqueKey([action.action, ...place].join(' ')),
      ...(temporary && { temporary }),
    });
    this.game = game;
    this.cities.push(game.city);
    return undefined;
  }

  private uniqueKey(deed: string): string {
    const times = (this.timesDone.get(deed) ?? 0) + 1;
    this.timesDone.set(deed, times);
    return times === 1 ? deed : `${deed} #${times}`;
  }
}
