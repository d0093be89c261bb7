import { frontOf } from '../commander/front';
import { landmarkNear } from '../landmarks';
import { pointOf, tileAt, tileOf, xOf, yOf, type Tile } from '../map/tiles';
import { partiesOf } from '../parties';
import type { Battle } from '../sim/battle';
import { groupsOf, playersOf } from '../sim/group';
import { defenderOf, tickOf } from '../sim/state';
import { secondOf } from '../time';

/** A place, with a count for each minute of the battle. Minutes with none may be missing. */
export type Tallies = Map<Tile, number[]>;

/** What went against one alliance in one battle. */
export interface Setbacks {
  /** The seconds for which each gate, statue or crown was the next thing that our attack needed. */
  heldUp: Tallies;
  deaths: Tallies;
  /** The enemies' kills and headcount, by class. */
  killers: Map<string, { kills: number; players: number }>;
  towerKills: number;
  captures: number;
  /** The second at which we were last put out of the castle. */
  lastLoss?: number;
}

/** Deaths this near a landmark are put down to it, and others to a square of this side. */
const NEAR = 14;

/** Watches a battle second by second, and changes nothing in it. */
export class SetbackLog {
  private readonly heldUp: Tallies = new Map();
  private readonly deaths: Tallies = new Map();
  private readonly lossesSeen: number[] = [];
  private wasOwner: boolean;
  private lastLoss?: number;

  constructor(private readonly ours: number) {
    this.wasOwner = ours === 0;
  }

  note(battle: Battle): void {
    const { state, allianceOf } = battle;
    const second = secondOf(tickOf(state)) - 1;
    const isOwner = defenderOf(state) === this.ours;
    if (this.wasOwner && !isOwner) this.lastLoss = second;
    this.wasOwner = isOwner;
    if (!isOwner) {
      // On a copy, since the commander keeps its first reading of the map.
      const { barriers, objectives } = battle.front ?? frontOf({ ...battle });
      count(this.heldUp, barriers[0]?.marker ?? objectives[0]!, second);
    }
    for (let player = 0; player < allianceOf.length; player++) {
      const losses = state.playerLosses[player]!;
      if (allianceOf[player] !== this.ours || losses === (this.lossesSeen[player] ?? 0)) continue;
      this.lossesSeen[player] = losses;
      count(this.deaths, placeOf(battle, state.tile[player]!), second);
    }
  }

  close(battle: Battle): Setbacks {
    const { ours, heldUp, deaths, lastLoss } = this;
    const { state, scenario, arena } = battle;
    const killers: Setbacks['killers'] = new Map();
    let towerKills = 0;
    for (const enemy of [...scenario.alliances.keys()].filter((one) => one !== ours)) {
      towerKills += state.towerKills[enemy]!;
      for (const group of groupsOf(battle, enemy)) {
        const members = partiesOf(group.setup, arena.data.combat.partySize).flat();
        for (const [seat, player] of playersOf(group).entries()) {
          const id = members[seat]!.class;
          const { kills, players } = killers.get(id) ?? { kills: 0, players: 0 };
          killers.set(id, { kills: kills + state.playerKills[player]!, players: players + 1 });
        }
      }
    }
    return { heldUp, deaths, killers, towerKills, captures: state.captures[ours]!, lastLoss };
  }
}

function placeOf({ arena }: Battle, tile: Tile): Tile {
  const point = pointOf(tile);
  const landmark = landmarkNear(arena.field, point, NEAR);
  const middle = (at: number): number => at - (at % NEAR) + NEAR / 2;
  return landmark === point ? tileAt(middle(xOf(tile)), middle(yOf(tile))) : tileOf(landmark);
}

function count(tallies: Tallies, place: Tile, second: number): void {
  const minutes = tallies.get(place) ?? [];
  const minute = Math.floor(second / 60);
  minutes[minute] = (minutes[minute] ?? 0) + 1;
  tallies.set(place, minutes);
}
