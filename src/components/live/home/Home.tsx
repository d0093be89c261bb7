import { useState, type ReactNode } from 'react';
import { readAddress } from '../../../feed/live/address';
import { rememberAddress, useLiveMemory } from '../../../state/live/memory';
import { roomPath } from '../../../state/live/server';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { TextField } from '../../ui/TextField';
import { LiveIntro } from '../LiveIntro';
import styles from './Home.module.css';
import { Recordings } from './Recordings';
import { RoomList } from './RoomList';
import { Tap } from './Tap';

export function Home({ onConnect }: { onConnect: (url: URL) => void }): ReactNode {
  const [isGoingLive, setGoingLive] = useState(false);
  return (
    <>
      <LiveIntro page="home" step={{ label: 'Host a room', run: () => setGoingLive(true) }} />
      <div className={styles.home}>
        <RoomList isGoingLive={isGoingLive} setGoingLive={setGoingLive} />
        <Tap />
        <Address onConnect={onConnect} />
        <Recordings />
      </div>
    </>
  );
}

function Address({ onConnect }: { onConnect: (url: URL) => void }): ReactNode {
  const [address, setAddress] = useState(useLiveMemory.getState().address);
  const [error, setError] = useState<string>();
  const connect = (): void => {
    if (address.includes(`#${roomPath('')}`))
      return setError("That is a room's link. Open it in the browser's address bar.");
    const url = readAddress(address, location);
    if (typeof url === 'string') return setError(url);
    rememberAddress(address);
    onConnect(url);
  };
  return (
    <section>
      <h2>Watch a game server's feed</h2>
      <p className="muted">
        For server owners: enter the address of a WebSocket that forwards your game server's
        packets. We have not tested this with a running OpenMU server.
      </p>
      <Form className={styles.address} onSubmit={connect}>
        <TextField
          live
          hideLabel
          label="Address"
          placeholder="wss://siege.example/feed"
          inputMode="url"
          value={address}
          error={error}
          onChange={(text) => {
            setAddress(text);
            setError(undefined);
          }}
        />
        <Button type="submit">Connect</Button>
      </Form>
    </section>
  );
}
