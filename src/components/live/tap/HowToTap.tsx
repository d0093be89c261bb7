import type { ReactNode } from 'react';
import { CommandLine } from '../CommandLine';

export function HowToTap(): ReactNode {
  return (
    <>
      <p className="muted">
        The tap is a small program between your game and its server. It shows the siege on a map as
        you fight. Run this on the computer that you play on, with your server's address, and open
        the page that it prints. A server's rules may forbid it, so ask first.
      </p>
      <CommandLine>bastide tap YOUR-SERVER:44405</CommandLine>
    </>
  );
}
