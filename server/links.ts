import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { MessageOf } from '../src/engine/siege/net/live/messages';
import type { RoomRules } from '../src/engine/siege/net/live/room-rules';
import type { RoomState } from '../src/engine/siege/net/live/room-state';
import { RANKS } from '../src/engine/siege/net/protocol/audience';
import { LARGEST_SEED } from '../src/engine/siege/scenario';

const TOKEN_BYTES = 16;

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/** Random, so that a player who has seen one battle cannot work out the next one's seed. */
export function newSeed(): number {
  return randomInt(LARGEST_SEED + 1);
}

/** Only these are stored, so the database gives away no link. */
export function hashOfToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function isSameToken(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOfToken(a)), Buffer.from(hashOfToken(b)));
}

/** All other links follow from the host's, which lets the host see them again though none is stored. */
export function linksUnder(
  hostLink: string,
  { scenario }: RoomRules,
  { real }: RoomState,
): MessageOf<'keys'>['links'] {
  return (real ? [real.alliance] : [...scenario.alliances.keys()]).flatMap((alliance) =>
    RANKS.map((rank) => {
      const digest = createHmac('sha256', hostLink).update(`${alliance} ${rank}`).digest();
      return { alliance, rank, link: digest.toString('base64url', 0, TOKEN_BYTES) };
    }),
  );
}
