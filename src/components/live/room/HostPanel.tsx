import { Link, Pause, Play, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sumOf } from '../../../engine/lists';
import { ROOM_SPEEDS, type Request } from '../../../engine/siege/net/live/requests';
import { countOf } from '../../../engine/words';
import { isUnderWay, type LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import panels from '../../siege/Panels.module.css';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import { Facts } from '../Facts';

const SPEED_CHOICES = ROOM_SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

/** Neither action can be undone, so each asks for confirmation. */
const LAST_STEPS = {
  end: {
    label: 'End the battle',
    effect: 'Whoever defends now wins, and everyone is shown the replay.',
  },
  close: {
    label: 'Close the room',
    effect: 'Its links stop working for everyone. Recordings are kept.',
  },
};

interface HostPanelProps {
  feed: LiveFeed;
  onShowLinks: () => void;
}

export function HostPanel({ feed, onShowLinks }: HostPanelProps): ReactNode {
  const news = useSignal(feed.news);
  const { clock, cycle, presence, welcome } = news;
  const [dialog, setDialog] = useState<keyof typeof LAST_STEPS>();
  const close = (): void => setDialog(undefined);
  const ask = (request: Request) => () => feed.ask(request);
  const phase = clock?.phase;
  const { isReal, guilds, role } = welcome!;
  const isPaused = phase === 'paused';
  const presentOf = (alliance: number): string => {
    const present = presence?.present.filter((entry) => entry.alliance === alliance) ?? [];
    const others = sumOf(present, ({ rank, count }) => (rank === 'commander' ? 0 : count));
    const parts = [
      present.some(({ rank }) => rank === 'commander') && 'commander',
      others > 0 && countOf(others, 'member'),
    ];
    return parts.filter(Boolean).join(', ') || 'nobody';
  };

  return (
    <>
      <Button icon={Link} onClick={onShowLinks}>
        Links to post
      </Button>
      {isUnderWay(news) && !isReal && (
        <Section title="The battle, for everyone">
          <ButtonRow>
            <Button
              icon={isPaused ? Play : Pause}
              onClick={ask({ type: isPaused ? 'start' : 'pause' })}
            >
              {isPaused ? 'Resume' : 'Pause'}
            </Button>
            <Button icon={Square} onClick={() => setDialog('end')}>
              End
            </Button>
          </ButtonRow>
          <Segmented
            label="Speed of the battle"
            value={clock!.speed}
            options={SPEED_CHOICES}
            onChange={(speed) => feed.ask({ type: 'speed', speed })}
          />
        </Section>
      )}
      {phase === 'over' && isReal && (
        <Button onClick={ask({ type: 'again' })}>Clear the room for the next siege</Button>
      )}
      {phase === 'over' && !cycle && !isReal && (
        <Section title="Another battle, same links">
          <Button onClick={ask({ type: 'again' })}>The same drill again</Button>
          <Button onClick={ask({ type: 'next' })}>Next siege: the winner defends</Button>
          <p className={panels.note}>
            The same drill starts with the castle as it was before. Repairs and upgrades since the
            battle are refunded.
          </p>
        </Section>
      )}
      <Section title="In the room">
        <Facts
          rows={(isReal ? [role.alliance!] : [...guilds.keys()]).map((alliance) => [
            guilds[alliance]!,
            presentOf(alliance),
          ])}
        />
      </Section>
      <Button variant="quiet" onClick={() => setDialog('close')}>
        Close the room…
      </Button>
      {dialog && (
        <Dialog
          title={`${LAST_STEPS[dialog].label}?`}
          description={LAST_STEPS[dialog].effect}
          onClose={close}
          footer={
            <Button
              variant="primary"
              onClick={() => {
                close();
                feed.ask({ type: dialog });
              }}
            >
              {LAST_STEPS[dialog].label}
            </Button>
          }
        />
      )}
    </>
  );
}
