import { lowestBy } from '../../../lists';
import type { MarkerView, PlayersView, SiegeView } from '../../model/view';
import type { Battlefield } from '../../map/battlefield';
import { distanceBetween, tileOf, type Point } from '../../map/tiles';
import { ORDER_KINDS } from '../../model/command';
import { applyGatePacket, type GatesTold } from './gate-state';
import {
  CaptureState,
  FIRST_SWITCH_ID,
  NPC_TYPE,
  Result,
  type ListedStructure,
  type MapStructure,
  type OrderPacket,
  type ServerPacket,
  type SwitchInfo,
} from './packets';

/** Another server may have moved a gate by a tile or two. */
const SAME_STRUCTURE_WITHIN = 3;
/** Far more than a castle has. Without a limit, a feed that never clears the layer would swell it. */
const MOST_KEPT_ON_LAYER = 64;

/** What the receiver knows before any packet comes. */
export interface FeedContext {
  field: Pick<Battlefield, 'structures'>;
  alliance: number;
  markerSlots: number;
  /** Our own server calls a gate by its number. The game uses a map object's id, which tells nothing. */
  gateIdsAreNumbers: boolean;
}

/** All that the packets so far have told. What they have not told is undefined. */
export interface FeedState extends GatesTold {
  players: PlayersView;
  /** Tells no snapshot from an empty one. */
  hasPlayers?: boolean;
  /** The structures of the position layer: B6 clears them, and each BB adds to them. */
  mapStructures?: MapStructure[];
  markers: MarkerView[];
  side?: number;
  running?: boolean;
  minutesLeft?: number;
  crownState?: number;
  crownMs?: number;
  switches: (SwitchInfo | undefined)[];
  owner?: string;
  listed: ListedStructure[];
}

export function emptyFeedState({ field }: FeedContext): FeedState {
  return {
    players: { asOf: 0, x: new Uint8Array(0), y: new Uint8Array(0) },
    structures: field.structures.map(() => ({})),
    markers: [],
    switches: [],
    pulls: [],
    listed: [],
  };
}

export function viewOfFeed({ players, structures, markers }: FeedState, second: number): SiegeView {
  return { second, players, structures, markers, teleports: [] };
}

/** The one reducer, for the local commander's view, the socket and recordings alike. */
export function applyPacket(
  context: FeedContext,
  state: FeedState,
  packet: ServerPacket,
  second: number,
): FeedState {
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
      return { ...state, ...applyGatePacket(state, placeOfGate(context, packet.gateId), packet) };
    case 'B2:00':
      return packet.result === Result.Failed && !packet.guild
        ? state
        : { ...state, owner: packet.guild };
    case 'B2:15':
      return { ...state, crownMs: packet.accumulatedMs };
    case 'B2:16':
      return { ...state, crownState: packet.state };
    case 'B2:17': {
      // What the Senior listed is out of date from the first blow.
      const hasBegun = packet.started && state.running === false;
      const structures = hasBegun
        ? state.structures.map(({ open }) => ({ open }))
        : state.structures;
      return { ...state, running: packet.started, structures };
    }
    case 'B2:18':
      return packet.state === CaptureState.Succeeded
        ? { ...state, owner: packet.guild, crownMs: undefined }
        : state;
    case 'B2:19':
      return { ...state, side: packet.side };
    case 'B2:1E':
      return { ...state, minutesLeft: packet.hours * 60 + packet.minutes };
    case 'B2:20': {
      const [first, other] = state.switches;
      const switches = packet.switchId === FIRST_SWITCH_ID ? [packet, other] : [first, packet];
      return { ...state, switches };
    }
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

/** The place in the battlefield's list of the structure that a packet means, or -1. */
export function placeOf({ structures }: FeedContext['field'], told: MapStructure): number {
  const distanceTo = (index: number): number => {
    const structure = structures[index]!;
    const distance = distanceBetween(tileOf(structure), tileOf(told));
    return structure.kind === told.kind && distance <= SAME_STRUCTURE_WITHIN ? distance : Infinity;
  };
  return lowestBy(structures.keys(), distanceTo) ?? -1;
}

function placeOfGate({ field, gateIdsAreNumbers }: FeedContext, gateId: number): number {
  if (!gateIdsAreNumbers) return -1;
  return field.structures.findIndex(({ kind, id }) => kind === 'gate' && id === gateId);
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
