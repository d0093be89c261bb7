import type { ReactNode } from 'react';
import { placeName } from '../../../engine/siege/landmarks';
import { ACTION_WORDS } from '../../../engine/siege/wording/orders';
import { markersFor } from '../../../feed/readings';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { pickTool, takeCommand, useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useFrame } from '../../../state/siege/use-source';
import { GroupList } from '../../siege/orders/GroupList';
import panels from '../../siege/Panels.module.css';
import { GroupToken } from '../../siege/Tokens';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';

export function FeedGroups({ source }: { source: FeedSource }): ReactNode {
  const { role, alliance: own, scenario, isReal } = source.playback.setup;
  const { alliance } = useCommanded(source);
  if (role?.rank === 'host') {
    const options = scenario.alliances.map(({ name }, value) => ({ value, label: name }));
    return (
      <>
        <Select
          label="Show the orders of"
          value={alliance}
          options={options}
          onChange={takeCommand}
        />
        <GroupList source={source} />
      </>
    );
  }
  if (own < 0)
    return (
      <Notice title="Your guild has no side in this battle.">
        Only the owner and the selected guilds fight.
      </Notice>
    );
  if (scenario.alliances[own]!.groups.length === 0)
    return (
      <Notice title="Your guild has no groups in this battle.">
        There is nobody to give orders to. The host adds groups on the Siege screen, and makes a new
        room.
      </Notice>
    );
  return (
    <>
      {role ? <GroupList source={source} /> : <Slots source={source} />}
      {source.order && (
        <>
          <p className={panels.note}>
            Choose a group and an order, and click the map.
            {role && !isReal && ' Its script or the built-in commander leads a group until you do.'}
            {isReal && " It goes to your members' phones, and not into the game."}
          </p>
          <TokenTool />
        </>
      )}
    </>
  );
}

function TokenTool(): ReactNode {
  const isPlacing = useSiegeEditor(({ tool }) => tool === 'pick');
  return (
    <Button aria-pressed={isPlacing} onClick={() => pickTool(isPlacing ? 'look' : 'pick')}>
      {isPlacing ? 'Click where you stand…' : 'Mark where you stand'}
    </Button>
  );
}

/** A game server's feed tells of marker slots, and nothing of who follows them. */
function Slots({ source }: { source: FeedSource }): ReactNode {
  const { field, alliance, markerSlots } = source.playback.setup;
  const markers = markersFor(useFrame(source), alliance);
  const chosen = useCommanded(source).group;
  return (
    <Section title="Groups">
      <div className={panels.rows}>
        {Array.from({ length: markerSlots }, (_, slot) => {
          const group = slot + 1;
          const marker = markers.find((it) => it.group === group);
          return (
            <button
              key={group}
              className={panels.row}
              aria-pressed={group === chosen}
              data-testid={`group-${group}`}
              onClick={() => useSiegeEditor.setState({ group })}
            >
              <GroupToken alliance={alliance} group={group} />
              {marker ? (
                `${ACTION_WORDS[marker.order].label} · ${placeName(field, marker)}`
              ) : (
                <small>no order seen</small>
              )}
            </button>
          );
        })}
      </div>
    </Section>
  );
}
