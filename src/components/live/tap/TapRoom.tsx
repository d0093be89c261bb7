import type { ReactNode } from 'react';
import type { TapRoomStatus } from '../../../engine/siege/net/live/tap-status';
import { feedRoom } from '../../../state/live/tap';
import { toastError } from '../../../state/toasts';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { ConnectForm } from '../ConnectForm';

const TONES = {
  connecting: 'plain',
  feeding: 'good',
  retrying: 'warning',
  refused: 'refusal',
} as const;

/** Passes the siege on to the guild's room. */
export function TapRoom({ room }: { room?: TapRoomStatus }): ReactNode {
  const isFed = room && room.state !== 'refused';
  const stop = (
    <Button small onClick={() => void feedRoom(null).catch(toastError)}>
      Stop
    </Button>
  );
  return (
    <Section title="Your guild's room" aside={isFed && stop}>
      {room && (
        <Notice tone={TONES[room.state]} role="alert">
          {room.text}
        </Notice>
      )}
      {!isFed && (
        <ConnectForm
          label="The commander's link"
          hint="Optional. The room then shows your players, and learns when a gate falls."
          placeholder="Paste it here"
          action="Connect the room"
          connect={feedRoom}
        />
      )}
    </Section>
  );
}
