/** 32-bit FNV-1a. It tells accidents apart; it is no defence against forgery. */
export function checksum(bytes: Uint8Array): number {
  // Many times faster than `reduce`, which tells on a large recording.
  let hash = 0x81_1c_9d_c5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01_00_01_93);
  return hash >>> 0;
}
