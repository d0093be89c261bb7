import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { readAddress } from '../../../feed/live/address';
import { rememberAddress, useLiveMemory } from '../../../state/live/memory';
import { roomPath } from '../../../state/live/server';
import { useIsTap } from '../../../state/live/tap';
import { ConnectForm } from '../ConnectForm';
import { LiveIntro } from '../LiveIntro';
import { HowToTap } from '../tap/HowToTap';
import styles from './Home.module.css';
import { Recordings } from './Recordings';
import { RoomList } from './RoomList';

export function Home(): ReactNode {
  return (
    <>
      <LiveIntro page="home" />
      <div className={styles.home}>
        <RoomList />
        <Tap />
        <Address />
        <Recordings />
      </div>
    </>
  );
}

function Tap(): ReactNode {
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

async function watchFeed(address: string): Promise<void> {
  if (address.includes(`#${roomPath('')}`))
    throw new Error("That is a room's link. Open it in the browser's address bar.");
  const url = readAddress(address, location);
  if (typeof url === 'string') throw new Error(url);
  rememberAddress(address);
  navigate('/live/feed', { state: { feedUrl: url.href } });
}

function Address(): ReactNode {
  return (
    <section>
      <h2>Watch a game server's feed</h2>
      <p className="muted">
        For server owners: enter the address of a WebSocket that forwards your game server's
        packets. We have not tested this with a running OpenMU server.
      </p>
      <ConnectForm
        hideLabel
        label="Address"
        placeholder="wss://siege.example/feed"
        initial={useLiveMemory.getState().address}
        action="Connect"
        className="with-button"
        connect={watchFeed}
      />
    </section>
  );
}
