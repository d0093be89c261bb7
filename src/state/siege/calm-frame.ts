import { useState } from 'react';
import type { Frame, SiegeSource } from '../../feed/source';
import { useFrameOf, useStatus } from './use-source';

const HECTIC = { players: 500, speed: 4 };
const KEEPS_ONE_IN = 3;

/** As `useFrame`, but it skips samples while a large or fast battle plays, when labels could not be read anyway. */
export function useCalmFrame(source: SiegeSource): Frame | undefined {
  const playing = useStatus(source, 'playing');
  const speed = useStatus(source, 'speed');
  const [thinOut] = useState(thinner);
  return useFrameOf(source, (frame) => {
    const isHectic = frame && (speed > HECTIC.speed || frame.players.x.length > HECTIC.players);
    return thinOut(frame, playing && Boolean(isHectic));
  });
}

function thinner(): (frame: Frame | undefined, skips: boolean) => Frame | undefined {
  let [seen, kept]: (Frame | undefined)[] = [];
  let skipped = 0;
  return (frame, skips) => {
    if (frame !== seen) skipped++;
    seen = frame;
    if (!skips || !kept || skipped >= KEEPS_ONE_IN) [kept, skipped] = [frame, 0];
    return kept;
  };
}
