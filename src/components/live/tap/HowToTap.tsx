import type { ReactNode } from 'react';
import { CommandLine } from '../CommandLine';

export function HowToTap(): ReactNode {
  return (
    <>
      <p className="muted">
        A tap stands between your game and its server, and shows the siege as you fight it. Run this
        on the computer that you play on, with your server's address, and open the page that it
        prints. A server's rules may forbid it, so ask first.
      </p>
      <CommandLine>bastide tap YOUR-SERVER:44405</CommandLine>
    </>
  );
}
