import type { ReactNode } from 'react';
import { Result } from '../../../engine/siege/net/protocol/packets';
import { titleById } from '../../../engine/siege/wording/places';
import { Side } from '../../../engine/siege/sides';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Switch } from '../../ui/Switch';
import { FeedGroups } from '../feed/FeedGroups';

/** A player's own part: the groups, being on the map, and a defender's levers. */
export function SeatPanel({ feed }: { feed: LiveFeed }): ReactNode {
  const { seat, source, clock } = useSignal(feed.news);
  const { side, running, structures, pulls, leverResult } = useSignal(source!.latest);
  const isOnMap = seat?.onMap !== false;
  const isPaused = clock?.phase === 'paused';
  const { field } = source!.playback.setup;
  const gates = field.structures
    .map((structure, index) => ({ ...structure, ...structures[index] }))
    .filter(({ kind, standing }) => kind === 'gate' && standing !== false);
  return (
    <>
      <FeedGroups source={source!} />
      <Button onClick={() => feed.ask({ type: 'map', onMap: !isOnMap })}>
        {isOnMap ? 'Leave the map' : 'Return to the map'}
      </Button>
      {isOnMap && running && side === Side.Defence && gates.length > 0 && (
        <Section title="Gate levers">
          {gates.map(({ id, open = false }) => (
            <Switch
              key={id}
              label={`${titleById(field, 'gate', id)} open`}
              checked={pulls.find(({ gateId }) => gateId === id)?.open ?? open}
              onChange={(wanted) => feed.send({ code: 'B2:12', open: wanted, gateId: id })}
            />
          ))}
          {gates.map(({ id, name }) => {
            const pull = pulls.find(({ gateId }) => gateId === id);
            // In a running battle a gate opens at once, and words would only flicker.
            if (!pull || (pull.open && !isPaused)) return null;
            const when = isPaused ? 'when the battle goes on' : 'when nobody stands in it';
            return (
              <output key={id}>{`${name} will ${pull.open ? 'open' : 'close'} ${when}.`}</output>
            );
          })}
          {leverResult === Result.Failed && (
            <output className="muted">
              The lever did not move. Your side can pull one lever a second.
            </output>
          )}
        </Section>
      )}
    </>
  );
}
