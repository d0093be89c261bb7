import { useState, type ReactNode } from 'react';
import type { LiveFeed } from '../../../../feed/live/live-feed';
import { useSignal } from '../../../../state/live/use-live-feed';
import { ClockField } from '../../../siege/ClockField';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';

export function SetClock({ feed }: { feed: LiveFeed }): ReactNode {
  const { clock, source } = useSignal(feed.news);
  const [second, setSecond] = useState<number>();
  const close = (): void => setSecond(undefined);
  return (
    <>
      <Button
        disabled={clock?.phase === 'over'}
        onClick={() => setSecond(source!.status.value.knownSeconds)}
      >
        Set the clock…
      </Button>
      {second !== undefined && (
        <Dialog
          title="Set the clock"
          description="For a clock that was started late or early. Orders with a time follow this clock."
          footer={
            <Button variant="primary" type="submit">
              Set the clock
            </Button>
          }
          onSubmit={() => {
            feed.ask({ type: 'set-clock', second });
            close();
          }}
          onClose={close}
        >
          <ClockField
            live
            label="Time since the battle began"
            hint="min:s, like 12:30"
            seconds={second}
            onChange={setSecond}
          />
        </Dialog>
      )}
    </>
  );
}
