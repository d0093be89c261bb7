import { sizeOf } from '../../model/forces';
import { switchesOf } from '../../server-switches';
import { CYCLE_STATES } from '../../../data/cycle-rules';
import type { SiegeView } from '../../model/view';
import { doStatuesLock } from '../../sim/mechanics/statues';
import { nextState, type Cycle } from './cycle';
import type { MessageOf } from './messages';
import { scoreOf } from './registration';
import type { RoomRules } from './room-rules';
import {
  isFighting,
  lineupOf,
  scenarioAsKnown,
  scenarioOfRound,
  situationAtRest,
  type Role,
  type RoomState,
} from './room-state';
import { listedStructure, offersFor } from './senior';

export function welcomeFor(rules: RoomRules, state: RoomState, role: Role): MessageOf<'welcome'> {
  const { siege, terrains } = rules.data;
  const lineup = lineupOf(rules, state);
  const scenario = scenarioOfRound(rules, state);
  return {
    type: 'welcome',
    round: state.round,
    role,
    guilds: rules.scenario.alliances.map(({ name }) => name),
    lineup,
    scenario:
      role.rank === 'host' ? scenario : scenarioAsKnown(scenario, lineup.indexOf(role.alliance)),
    field: rules.field,
    terrains: terrains.map(({ id }) => id),
    markerSlots: siege.markerSlots,
    orderIntervalMs: siege.orderIntervalMs,
  };
}

/** What the host sees before a battle: the castle, with nobody in it yet. */
export function viewAtRest(rules: RoomRules, state: RoomState): MessageOf<'view'> {
  const { data, field } = rules;
  const none = new Uint8Array(0);
  const columns = {
    seat: none,
    alliance: none,
    group: none,
    healthPercent: none,
    activity: none,
    isTeleporter: none,
    isOutlaw: none,
  };
  const sides = situationAtRest(rules, state).alliances;
  const hasStatue = state.castle.some(({ kind, destroyed }) => kind === 'statue' && !destroyed);
  const view: SiegeView = {
    second: 0,
    players: { asOf: 0, x: none, y: none, details: { id: new Uint16Array(0), ...columns } },
    structures: field.structures.map(({ kind, id }) => {
      const holding = state.castle.find((it) => it.kind === kind && it.id === id);
      if (!holding) return { standing: true };
      const { alive, health, maxHealth } = listedStructure(data, holding);
      return { standing: alive, health, maxHealth };
    }),
    markers: [],
    teleports: [],
    alliances: scenarioOfRound(rules, state).alliances.map(({ groups }, place) => ({
      side: sides[place]!.side,
      groups: groups.map((group) => ({ alive: sizeOf(group) })),
    })),
    crown: {
      progressSeconds: 0,
      locked: hasStatue && doStatuesLock(switchesOf(data, rules.scenario), field),
      holders: [],
    },
  };
  return { type: 'view', view };
}

export function cycleNotice({ data }: RoomRules, cycle: Cycle, owner: number): MessageOf<'cycle'> {
  const nameOf = ({ state }: Cycle): string => data.cycleStates[CYCLE_STATES.indexOf(state)]!.name;
  return {
    type: 'cycle',
    state: cycle.state,
    name: nameOf(cycle),
    nextName: nameOf(nextState(data, cycle)),
    until: cycle.until - cycle.skippedMs,
    owner,
    registrations: cycle.registrations.map((entry) => ({ ...entry, score: scoreOf(data, entry) })),
    selected: cycle.selected,
  };
}

export function offersNotice(
  { data }: RoomRules,
  state: RoomState,
  keeper: number,
): MessageOf<'offers'> {
  const offers = (isFighting(state) ? [] : state.castle).flatMap((holding) =>
    offersFor(data, holding).map(({ work, price }) => ({
      kind: holding.kind,
      id: holding.id,
      work,
      price,
    })),
  );
  return { type: 'offers', offers, spent: state.spent[keeper]! };
}
