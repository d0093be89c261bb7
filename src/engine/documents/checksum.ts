/** 32-bit FNV-1a. It tells accidents apart; it is no defence against forgery. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01_00_01_93), 0x81_1c_9d_c5) >>> 0;
}
