import type { ReactNode } from 'react';
import { Result } from '../../../engine/protocol/packets';
import { Side } from '../../../engine/siege/kills';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Switch } from '../../ui/Switch';
import { FeedGroups } from '../feed/FeedGroups';

/** A player's own part: the groups, being on the map, and a defender's levers. */
export function SeatPanel({ feed }: { feed: LiveFeed }): ReactNode {
  const { seat, source } = useSignal(feed.news);
  const { side, running, structures, leverResult } = useSignal(source!.told);
  const isOnMap = seat?.onMap !== false;
  const gates = source!.playback.stage.field.structures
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
          {gates.map(({ id, name, open = false }) => (
            <Switch
              key={id}
              label={`${name} open`}
              checked={open}
              onChange={(wanted) => feed.send({ code: 'B2:12', open: wanted, gateId: id })}
            />
          ))}
          {leverResult === Result.Failed && (
            <output className="muted">
              The lever did not move: that gate has fallen, or another was pulled this second.
            </output>
          )}
        </Section>
      )}
    </>
  );
}
