import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Scenario } from '../../engine/siege/scenario';
import { createRoom, roomPath, useServerInfo } from '../../state/live/server';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Notice } from '../ui/Notice';
import { Switch } from '../ui/Switch';
import { TextField } from '../ui/TextField';
import { NeedsServer, Reach } from './Reach';

interface GoLiveDialogProps {
  scenario: Scenario;
  onClose: () => void;
}

export function GoLiveDialog({ scenario, onClose }: GoLiveDialogProps): ReactNode {
  const { data: server } = useServerInfo();
  const [weekly, setWeekly] = useState(false);
  const [key, setKey] = useState('');
  const making = useMutation({
    mutationFn: () => createRoom(scenario, weekly, key.trim()),
    onSuccess: (link) => navigate(roomPath(link)),
    networkMode: 'always',
  });
  const isAsked = making.isPending || making.isSuccess;
  const make = (
    <Button variant="primary" type="submit" disabled={isAsked}>
      Make the room
    </Button>
  );
  return (
    <Dialog
      title={`Go live with ${scenario.name}`}
      description="A room runs this scenario on a server. You host it, and get a link for each commander and for their members."
      footer={server && make}
      onSubmit={() => making.mutate()}
      onClose={onClose}
    >
      {server === undefined && <output className="muted">Looking for the server…</output>}
      {server === null && <NeedsServer />}
      {server && (
        <>
          <div>
            <Switch label="Follow the weekly cycle" checked={weekly} onChange={setWeekly} />
            <p className="muted">
              In place of starting when you say, guilds register and hand in marks, and the battle
              comes on Saturday. You can skip ahead.
            </p>
          </div>
          {server.isOpen && (
            <TextField
              live
              label="The server's key"
              hint="The server printed it when it started."
              value={key}
              check={(text) =>
                /^[ -~]*$/.test(text.trim())
                  ? undefined
                  : 'A key has only plain letters, digits and signs'
              }
              onChange={(text) => {
                setKey(text);
                making.reset();
              }}
            />
          )}
          {making.error && (
            <Notice tone="refusal" role="alert">
              {making.error.message}
            </Notice>
          )}
          <Reach server={server} />
        </>
      )}
      <p className="muted">
        Or{' '}
        <Link href="/live" onClick={onClose}>
          connect to a game server's feed, or open a recording
        </Link>
        .
      </p>
    </Dialog>
  );
}
