export const TICKS_PER_SECOND = 10;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
export const NEVER = 0x3fff_ffff;

export function ticksOf(ms: number): number {
  return Math.round(ms / MS_PER_TICK);
}

export function secondOf(tick: number): number {
  return Math.floor(tick / TICKS_PER_SECOND);
}

/** 462 → "7:42". Minutes run on past the hour, as on the game's clock. */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
