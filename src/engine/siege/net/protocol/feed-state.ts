import type { MarkerView, PlayersView, SiegeView } from '../../model/view';
import type { Battlefield } from '../../map/battlefield';
import type { Point } from '../../map/tiles';
import { ORDER_KINDS } from '../../model/command';
import { applyBattlePacket, type BattleTold } from './battle-state';
import { applyGatePacket, applyObjectPacket, type GatesTold } from './gate-state';
import { placeOf } from './places';
import { applySwitchPacket, type SwitchesTold } from './switch-state';
import {
  NPC_TYPE,
  type ListedStructure,
  type MapStructure,
  type OrderPacket,
  type ServerPacket,
} from './packets';

/** Far more than a castle has. Without a limit, a feed that never clears the layer would swell it. */
const MOST_KEPT_ON_LAYER = 64;

/** What the receiver knows before any packet comes. */
export interface FeedContext {
  field: Pick<Battlefield, 'structures'>;
  alliance: number;
  markerSlots: number;
  /** Our own server calls a gate by its number. The game uses a map object's id. */
  gateIdsAreNumbers: boolean;
}

/** All that the packets so far have told. What they have not told is undefined. */
export interface FeedState extends GatesTold, SwitchesTold, BattleTold {
  players: PlayersView;
  /** False until a snapshot has come. One that came may be empty. */
  hasPlayers?: boolean;
  /** The structures of the position layer: B6 clears them, and each BB adds to them. */
  mapStructures?: MapStructure[];
  markers: MarkerView[];
  listed: ListedStructure[];
}

export function emptyFeedState({ field }: FeedContext): FeedState {
  return {
    players: { asOf: 0, x: new Uint8Array(0), y: new Uint8Array(0) },
    structures: field.structures.map(() => ({})),
    markers: [],
    switches: [],
    switchIds: [],
    pulls: [],
    objectIds: [],
    captures: 0,
    battles: 0,
    listed: [],
  };
}

export function viewOfFeed({ players, structures, markers }: FeedState, second: number): SiegeView {
  return { second, players, structures, markers, teleports: [] };
}

/** The one reducer, for the local commander's view, the socket and recordings alike. */
export function applyPacket(
  context: FeedContext,
  before: FeedState,
  packet: ServerPacket,
  second: number,
): FeedState {
  const battle = applyBattlePacket(context, before, packet, second);
  const hasBegun = battle?.running === true && battle.battles !== undefined;
  const state = battle
    ? { ...before, ...battle, ...(hasBegun && leftOfLastBattle(before)) }
    : before;
  switch (packet.code) {
    case 'B6': {
      const players = playersAt(second, packet.players);
      return { ...state, players, hasPlayers: true, mapStructures: undefined };
    }
    case 'BB':
      return withMapStructures(context, state, packet.structures);
    case 'B3':
      return withList(context, state, packet.structures);
    case 'B2:1D':
      return withOrder(context, state, packet);
    case 'B2:11':
    case 'B2:12':
    case 'B2:13':
      return { ...state, ...applyGatePacket(context, state, packet) };
    case '46':
    case '17':
    case 'B2:16':
      return { ...state, ...applyObjectPacket(context, state, packet) };
    case '13':
      return {
        ...state,
        ...applyObjectPacket(context, state, packet),
        ...applySwitchPacket(state, packet),
      };
    case 'B2:20':
      return { ...state, ...applySwitchPacket(state, packet) };
    default:
      return state;
  }
}

/** The order as a marker, or undefined if the game would drop it. */
export function markerOf(
  { alliance, markerSlots }: Pick<FeedContext, 'alliance' | 'markerSlots'>,
  { group, order, x, y }: OrderPacket,
): MarkerView | undefined {
  const kind = ORDER_KINDS[order];
  return kind && group < markerSlots
    ? { alliance, group: group + 1, order: kind, x, y }
    : undefined;
}

/** Nothing of an earlier battle holds, and what the Senior listed is out of date from the first blow. */
function leftOfLastBattle({ running, battles, structures }: FeedState): Partial<FeedState> {
  const gates = { structures: structures.map(({ open }) => ({ open })) };
  if (battles === 0) return running === false ? gates : {};
  return { ...gates, markers: [], players: playersAt(0, []), hasPlayers: false };
}

function playersAt(asOf: number, dots: Point[]): PlayersView {
  const [x, y] = [new Uint8Array(dots.length), new Uint8Array(dots.length)];
  for (let row = 0; row < dots.length; row++) {
    x[row] = dots[row]!.x;
    y[row] = dots[row]!.y;
  }
  return { asOf, x, y };
}

function withOrder(context: FeedContext, state: FeedState, packet: OrderPacket): FeedState {
  const marker = markerOf(context, packet);
  if (!marker) return state;
  const others = state.markers.filter(({ group }) => group !== marker.group);
  return { ...state, markers: [...others, marker].toSorted((a, b) => a.group - b.group) };
}

/** Open gates are listed too, so a gate or statue that is missing has been destroyed. */
function withMapStructures(
  { field }: FeedContext,
  state: FeedState,
  added: MapStructure[],
): FeedState {
  const mapStructures = [...(state.mapStructures ?? [])];
  for (const told of added) {
    if (mapStructures.length === MOST_KEPT_ON_LAYER) break;
    if (!mapStructures.some(({ kind, x, y }) => x === told.x && y === told.y && kind === told.kind))
      mapStructures.push(told);
  }
  const places = new Set(added.map((told) => placeOf(field, told)));
  const structures = state.structures.map((known, index) => {
    const { kind } = field.structures[index]!;
    if (kind !== 'gate' && kind !== 'statue') return known;
    const wasListed = state.mapStructures !== undefined && known.standing === true;
    return { standing: wasListed || places.has(index), open: known.open };
  });
  return { ...state, mapStructures, structures };
}

/** A list of gates leaves the statues as they were listed, and the other way round. An empty one clears both. */
function withList({ field }: FeedContext, state: FeedState, added: ListedStructure[]): FeedState {
  const byPlace = new Map(
    added.map((it) => [placeOf(field, { kind: kindOf(it), x: it.x, y: it.y }), it]),
  );
  byPlace.delete(-1);
  const structures = [...state.structures];
  for (const [place, { alive, health, maxHealth }] of state.running ? [] : byPlace)
    structures[place] = { ...structures[place], standing: alive, health, maxHealth };
  const kinds = new Set(added.map(kindOf));
  const otherKind = state.listed.filter((it) => kinds.size > 0 && !kinds.has(kindOf(it)));
  return { ...state, structures, listed: [...otherKind, ...byPlace.values()] };
}

function kindOf({ type }: ListedStructure): MapStructure['kind'] {
  return type === NPC_TYPE.gate ? 'gate' : 'statue';
}
