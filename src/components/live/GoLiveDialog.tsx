import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Scenario } from '../../engine/siege/scenario';
import { partsOf } from '../../engine/siege/model/command';
import { partFor } from '../../engine/siege/script-lines';
import { listOf } from '../../engine/words';
import { createRoom, roomPath, useServerInfo } from '../../state/live/server';
import { useOurs } from '../../state/siege/editor';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Notice } from '../ui/Notice';
import { Segmented } from '../ui/Segmented';
import { Select } from '../ui/Select';
import { Switch } from '../ui/Switch';
import { TextField } from '../ui/TextField';
import { NeedsServer, Reach } from './Reach';

const USES = {
  drill: 'A practice battle. The server simulates it, and two commanders give orders.',
  real: "You play in the game, and press a button here when a gate falls. Your members' phones then show their next orders from your script.",
};
const USE_CHOICES = [
  { value: 'drill', label: 'A drill' },
  { value: 'real', label: 'The real siege' },
] as const;

interface GoLiveDialogProps {
  scenario: Scenario;
  onClose: () => void;
}

export function GoLiveDialog({ scenario, onClose }: GoLiveDialogProps): ReactNode {
  const { data: server } = useServerInfo();
  const [weekly, setWeekly] = useState(false);
  const [use, setUse] = useState<keyof typeof USES>('drill');
  const real = use === 'real';
  const [alliance, setAlliance] = useState(useOurs(scenario));
  const [key, setKey] = useState('');
  const making = useMutation({
    mutationFn: () => createRoom(scenario, { weekly: weekly && !real, real, alliance }, key.trim()),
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
      description="You host a room on this server, and get links for commanders and members."
      footer={server && make}
      onSubmit={() => making.mutate()}
      onClose={onClose}
    >
      {server === undefined && <output className="muted">Looking for the server…</output>}
      {server === null && <NeedsServer />}
      {server && (
        <>
          <Segmented label="The room is for" value={use} options={USE_CHOICES} onChange={setUse} />
          <p>{USES[use]}</p>
          {real ? (
            <Select
              label="Your alliance"
              hint={`Only this alliance gets links.${withoutOrders(scenario, alliance)}`}
              value={alliance}
              options={scenario.alliances.map(({ name }, value) => ({
                value,
                label: `${name} (${value === 0 ? 'defends' : 'attacks'})`,
              }))}
              onChange={setAlliance}
            />
          ) : (
            <div>
              <Switch label="Follow the weekly cycle" checked={weekly} onChange={setWeekly} />
              <p className="muted">
                As in the game: guilds register and hand in marks, and the battle starts on
                Saturday. You can skip ahead.
              </p>
            </div>
          )}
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

/** A real room has no built-in commander to lead the groups that the script leaves out. */
function withoutOrders({ alliances }: Scenario, alliance: number): string {
  const { groups, script } = alliances[alliance]!;
  const led = script[partFor(alliance, 0)].map((line) => partsOf(line).marker?.group);
  const idle = groups.filter((_, slot) => !led.includes(slot + 1)).map(({ name }) => name);
  return idle.length > 0
    ? ` These groups have no order in the script, so you must lead them during the battle: ${listOf(idle)}.`
    : '';
}
