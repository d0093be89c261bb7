import { findStructure } from '../../map/battlefield';
import type { StructureView } from '../../model/view';
import type { FeedContext } from './feed-state';
import { BLOCKED, NPC_TYPE, Result, type Npc, type ServerPacket, type PacketOf } from './packets';
import { placeOf, placeOfArea } from './places';
import { MAP_STRUCTURE_KINDS } from './layouts';

type GatePacket = Extract<ServerPacket, { gateId: number }>;
type ObjectIds = (number | undefined)[];

export interface GatesTold {
  structures: StructureView[];
  /** The levers that this player has pulled, and whose gates have not moved yet. */
  pulls: { gateId: number; open: boolean }[];
  /** The answer to the last try to work a gate. */
  leverResult?: number;
  /** The game's id for each structure, as far as learnt. */
  objectIds: ObjectIds;
  /** The place of the gate whose ground has just changed: the next B2:13 is about it. */
  changedGround?: number;
  /** A player who arrives is told an open gate's id, but not which gate that is. */
  hasUnplacedGate?: boolean;
}

/** What a packet about one gate changes. */
export function applyGatePacket(
  { field, gateIdsAreNumbers }: FeedContext,
  told: GatesTold,
  packet: GatePacket,
): Partial<GatesTold> {
  const { objectIds, changedGround } = told;
  const numbered = gateIdsAreNumbers ? findStructure(field, 'gate', packet.gateId) : -1;
  const known = numbered < 0 ? objectIds.indexOf(packet.gateId) : numbered;
  if (packet.code !== 'B2:13') return changeOfGate(told, known, packet);
  const place = numbered < 0 ? (changedGround ?? known) : numbered;
  if (place < 0) return { hasUnplacedGate: packet.open };
  return {
    ...changeOfGate(told, place, packet),
    objectIds: withId(objectIds, place, packet.gateId),
    changedGround: undefined,
  };
}

/** What the packets change that name a structure by its ground or by its map object. */
export function applyObjectPacket(
  { field }: FeedContext,
  { structures, objectIds, hasUnplacedGate }: GatesTold,
  packet: PacketOf<'46' | '13' | '17' | 'B2:16'>,
): Partial<GatesTold> {
  switch (packet.code) {
    case '46': {
      const [area] = packet.areas;
      const place = area && packet.attribute === BLOCKED ? placeOfArea(field, area) : -1;
      return place < 0 ? {} : { changedGround: place };
    }
    case '13':
      return { objectIds: packet.npcs.reduce((ids, npc) => withNpc(field, ids, npc), objectIds) };
    case '17': {
      const place = objectIds.indexOf(packet.victimId);
      const victim = structures[place];
      // A gate opens before it dies. Ids are reused, so this death is on another map.
      if (!victim || victim.open === false) return {};
      return { structures: structures.with(place, { ...victim, standing: false }) };
    }
    case 'B2:16': {
      // A player who has just arrived has now heard of every closed gate, so the rest are open or have fallen.
      if (!hasUnplacedGate) return {};
      const settled = structures.map((it, place) =>
        field.structures[place]!.kind === 'gate' ? { ...it, open: it.open ?? true } : it,
      );
      return { structures: settled, hasUnplacedGate: false };
    }
  }
}

function withNpc(field: FeedContext['field'], ids: ObjectIds, npc: Npc): ObjectIds {
  const kind = MAP_STRUCTURE_KINDS.find((it) => NPC_TYPE[it] === npc.type);
  const place = kind ? placeOf(field, { ...npc, kind }) : -1;
  return place < 0 ? ids : withId(ids, place, npc.id);
}

function withId(ids: ObjectIds, place: number, id: number): ObjectIds {
  if (ids[place] === id) return ids;
  const others = Array.from(ids, (other) => (other === id ? undefined : other));
  others[place] = id;
  return others;
}

function changeOfGate(
  { structures, pulls }: GatesTold,
  place: number,
  packet: GatePacket,
): Partial<GatesTold> {
  const gate = structures[place];
  if (!gate) return {};
  const { gateId } = packet;
  const otherPulls = pulls.filter((pull) => pull.gateId !== gateId);
  if (packet.code === 'B2:11') {
    const fallen = { ...gate, standing: false };
    return packet.result === Result.Failed ? { structures: structures.with(place, fallen) } : {};
  }
  const { open } = packet;
  if (packet.code === 'B2:13') {
    const isBoughtBack = gate.standing === false && !open;
    const moved = isBoughtBack ? { open } : { ...gate, open };
    return { structures: structures.with(place, moved), pulls: otherPulls };
  }
  const leverResult = packet.result;
  if (leverResult !== Result.Success) return { leverResult };
  return {
    leverResult,
    pulls: gate.open === open ? otherPulls : [...otherPulls, { gateId, open }],
  };
}
