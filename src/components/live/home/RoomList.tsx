import { Radio, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useSession } from '../../../state/documents/store';
import {
  forgetRoom,
  rememberRoom,
  useLiveMemory,
  type KnownRoom,
} from '../../../state/live/memory';
import { roomPath } from '../../../state/live/server';
import { scenarios } from '../../../state/siege/scenarios';
import { toast, toastError } from '../../../state/toasts';
import { Button, IconButton } from '../../ui/Button';
import { GoLiveDialog } from '../GoLiveDialog';

export function RoomList(): ReactNode {
  const [isGoingLive, setGoingLive] = useState(false);
  const rooms = useLiveMemory((memory) => memory.rooms);
  const scenario = useSession(scenarios)?.present;
  useEffect(() => void scenarios.open().catch(toastError), []);
  return (
    <section>
      <header>
        <h2>A room for your guild</h2>
        <Button variant="primary" icon={Radio} onClick={() => setGoingLive(true)}>
          Go live
        </Button>
      </header>
      <p className="muted">
        A room shows each order on your members' phones, in a drill (a practice battle) or in the
        real siege. It uses the scenario that is open on the <Link href="/siege">Siege screen</Link>
        {scenario && `, now “${scenario.name}”`}. To join a room, open the link that its host gave
        you.
      </p>
      {rooms.length > 0 && (
        <ul aria-label="Your rooms">
          {rooms.map((room) => (
            <li key={room.link}>
              <Link href={roomPath(room.link)}>{room.title}</Link>
              <IconButton icon={X} label={`Forget ${room.title}`} onClick={() => forget(room)} />
            </li>
          ))}
        </ul>
      )}
      {isGoingLive && scenario && (
        <GoLiveDialog scenario={scenario} onClose={() => setGoingLive(false)} />
      )}
    </section>
  );
}

function forget(room: KnownRoom): void {
  forgetRoom(room.link);
  const action = { label: 'Undo', run: () => rememberRoom(room.link, room) };
  toast(`Forgot the link of “${room.title}”. The room is still open.`, { action });
}
