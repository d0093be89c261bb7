import { totalOf } from '../../bill';
import { headcountOf } from '../../scenario';
import type { Cycle, CycleState } from './cycle';
import { registrationProblem } from './registration';
import { RefusedRequest, type RequestOf } from './requests';
import type { RoomRules } from './room-rules';
import { isFighting, type Role, type RoomState } from './room-state';
import { dealsWithSenior, offersFor } from './senior';

export function isCastleKeeper({ rank, alliance }: Role, owner: number): boolean {
  return rank !== 'host' && alliance === owner && dealsWithSenior(rank);
}

export function orderWork(
  { data }: RoomRules,
  state: RoomState,
  role: Role,
  { kind, id, work }: RequestOf<'work'>,
): RoomState {
  if (isFighting(state)) throw new RefusedRequest('The Senior does no work during the battle');
  if (!isCastleKeeper(role, state.owner))
    throw new RefusedRequest(
      "Only the owner's master and assistant master order work on the castle",
    );
  const place = state.castle.findIndex((holding) => holding.kind === kind && holding.id === id);
  const offers = place < 0 ? [] : offersFor(data, state.castle[place]!);
  const offer = offers.find((other) => other.work === work);
  if (!offer) throw new RefusedRequest(`That work cannot be done on ${kind} ${id}`);
  return {
    ...state,
    castle: state.castle.with(place, offer.after),
    spent: state.spent.with(state.owner, totalOf([state.spent[state.owner]!, offer.price])),
  };
}

/** Only a guild's master registers it and hands in its marks. The host may act for any guild, since a drill seldom has a person for each. */
export function mayRegister(role: Role, alliance: number): boolean {
  return role.rank === 'host' || (role.alliance === alliance && role.rank === 'commander');
}

export function register(
  { data, scenario }: RoomRules,
  state: RoomState,
  role: Role,
  { alliance, level, members }: RequestOf<'register'>,
): RoomState {
  const cycle = cycleIn(state, 'register-guild', 'Registration is not open');
  const guild = scenario.alliances[alliance];
  if (!guild || !mayRegister(role, alliance))
    throw new RefusedRequest('Only the master of the guild that leads an alliance registers it');
  const entry = { alliance, level, members: members ?? headcountOf(guild), marks: 0 };
  const problem = registrationProblem(data, entry, state.owner, cycle.registrations);
  if (problem) throw new RefusedRequest(problem);
  return { ...state, cycle: { ...cycle, registrations: [...cycle.registrations, entry] } };
}

export function handInMarks(
  state: RoomState,
  role: Role,
  { alliance, count }: RequestOf<'marks'>,
): RoomState {
  const cycle = cycleIn(state, 'register-mark', 'Marks are not being taken now');
  const place = cycle.registrations.findIndex((entry) => entry.alliance === alliance);
  const entry = cycle.registrations[place];
  if (!entry || !mayRegister(role, alliance))
    throw new RefusedRequest('Only the master of a registered guild hands in its marks');
  const registrations = cycle.registrations.with(place, { ...entry, marks: entry.marks + count });
  return { ...state, cycle: { ...cycle, registrations } };
}

function cycleIn({ cycle }: RoomState, state: CycleState, otherwise: string): Cycle {
  if (cycle?.state !== state) throw new RefusedRequest(otherwise);
  return cycle;
}
