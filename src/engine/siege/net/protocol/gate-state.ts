import type { StructureView } from '../../model/view';
import { Result, type ServerPacket } from './packets';

export interface GatesTold {
  structures: StructureView[];
  /** The levers that this player has pulled, and whose gates have not moved yet. */
  pulls: { gateId: number; open: boolean }[];
  /** The answer to the last try to work a gate. */
  leverResult?: number;
}

/** What a packet about one gate changes. `place` is the gate's in `structures`, or -1. */
export function applyGatePacket(
  { structures, pulls }: GatesTold,
  place: number,
  packet: Extract<ServerPacket, { gateId: number }>,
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
