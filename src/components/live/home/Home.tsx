import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Link } from 'wouter';
import { readAddress } from '../../../feed/live/address';
import { remember, useLiveMemory } from '../../../state/live/memory';
import { roomPath } from '../../../state/live/server';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/TextField';
import styles from './Home.module.css';
import { Recordings } from './Recordings';

export function Home({ onConnect }: { onConnect: (url: URL) => void }): ReactNode {
  const rooms = useLiveMemory((memory) => memory.rooms);
  return (
    <div className={styles.home}>
      <section>
        <h2>Drill with your guild</h2>
        <p className="muted">
          Open a scenario on the <Link href="/siege">Siege screen</Link> and press Go live. Two
          commanders can then fight each other while their members watch the markers.
        </p>
        {rooms.length > 0 && (
          <ul aria-label="Your rooms">
            {rooms.map(({ link, title }) => (
              <li key={link}>
                <Link href={roomPath(link)}>{title}</Link>
              </li>
            ))}
          </ul>
        )}
      </section>
      <Address onConnect={onConnect} />
      <Recordings />
    </div>
  );
}

function Address({ onConnect }: { onConnect: (url: URL) => void }): ReactNode {
  const [address, setAddress] = useState(useLiveMemory.getState().address);
  const [error, setError] = useState<string>();
  const connect = (event: SubmitEvent): void => {
    event.preventDefault();
    if (address.includes(`#${roomPath('')}`))
      return setError("That is a room's link. Open it in the browser's address bar.");
    const url = readAddress(address, location);
    if (typeof url === 'string') return setError(url);
    remember({ address });
    onConnect(url);
  };
  return (
    <section>
      <h2>Connect to an address</h2>
      <p className="muted">
        Any WebSocket that forwards a game server's bytes. This is untried against a running OpenMU.
      </p>
      <form onSubmit={connect}>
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
        <Button type="submit" variant="primary">
          Connect
        </Button>
      </form>
    </section>
  );
}
