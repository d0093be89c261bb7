import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useIsTap } from '../../../state/live/tap';
import { HowToTap } from '../tap/HowToTap';

export function Tap(): ReactNode {
  return (
    <section>
      <h2>Watch your own game</h2>
      {useIsTap() ? (
        <p>
          Your tap is running. <Link href="/live/tap">Watch the game</Link>
        </p>
      ) : (
        <HowToTap />
      )}
    </section>
  );
}
