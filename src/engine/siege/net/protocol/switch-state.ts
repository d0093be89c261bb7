import { FIRST_SWITCH_ID, NPC_TYPE, type SwitchInfo, type PacketOf } from './packets';

export interface SwitchesTold {
  switches: (SwitchInfo | undefined)[];
  switchIds: (number | undefined)[];
}

const SWITCH_TYPES: number[] = [NPC_TYPE.switch1, NPC_TYPE.switch2];

export function applySwitchPacket(
  told: SwitchesTold,
  packet: PacketOf<'B2:20' | '13'>,
): SwitchesTold {
  if (packet.code === 'B2:20')
    return withSwitch(told, placeOfSwitch(told, packet.switchId), packet.switchId, packet);
  let { switches, switchIds } = told;
  for (const { id, type } of packet.npcs) {
    const place = SWITCH_TYPES.indexOf(type);
    if (place < 0 || switchIds[place] === id) continue;
    // A feed that began in mid-battle took the first switch that it heard of for switch 1.
    ({ switches, switchIds } =
      switchIds[1 - place] === id
        ? { switches: [switches[1], switches[0]], switchIds: [switchIds[1], switchIds[0]] }
        : withSwitch({ switches, switchIds }, place, id, undefined));
  }
  return { switches, switchIds };
}

/** A player who arrives is told switch 1, and then switch 2. A third id means that the server has made them anew. */
function placeOfSwitch({ switchIds }: SwitchesTold, id: number): number {
  if (id === FIRST_SWITCH_ID || id === FIRST_SWITCH_ID + 1) return id - FIRST_SWITCH_ID;
  if (switchIds.includes(id)) return switchIds.indexOf(id);
  return switchIds[0] !== undefined && switchIds[1] === undefined ? 1 : 0;
}

function withSwitch(
  { switches, switchIds }: SwitchesTold,
  place: number,
  id: number,
  info: SwitchInfo | undefined,
): SwitchesTold {
  if (place === 1) return { switches: [switches[0], info], switchIds: [switchIds[0], id] };
  const isRenewed = switchIds[0] !== undefined && switchIds[0] !== id;
  return { switches: [info, switches[1]], switchIds: [id, isRenewed ? undefined : switchIds[1]] };
}
