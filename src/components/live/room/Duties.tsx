import type { ReactNode } from 'react';
import type { Job, Member } from '../../../engine/siege/model/forces';
import { Side } from '../../../engine/siege/sides';
import { jobWords } from '../../../engine/siege/wording/duties';
import { capitalised } from '../../../engine/words';
import { instructionFor, instructionWithCoordinates } from '../../../engine/siege/wording/orders';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { errandsFor } from '../../../feed/readings';
import { useSignal } from '../../../state/live/use-live-feed';

interface DutiesProps {
  feed: LiveFeed;
  group: number;
  /** Undefined until the member has picked a name. */
  player?: Member;
}

/** What a member must do besides following the group's marker. An errand that is another's job is left out. */
export function Duties({ feed, group, player }: DutiesProps): ReactNode {
  const { source, errands, real } = useSignal(feed.news);
  const { field, scenario, alliance } = source!.playback.setup;
  const isDefending = useSignal(source!.latest).side === Side.Defence;
  const { members } = scenario.alliances[alliance]!.groups[group - 1]!;
  const tasks = errandsFor(errands, alliance, group).map((command) => {
    const job: Job = command.action === 'life-stone' ? 'stone' : 'catapult';
    const holder = members.find((member) => member.job === job && !member.absent);
    return { job, holder, words: instructionWithCoordinates(field, command) };
  });
  const job = player?.job;
  const ownTask = tasks.find((task) => task.job === job);
  return (
    <>
      {job && (
        <p data-testid="own-job">
          <b>
            Your job: {ownTask ? capitalised(ownTask.words) : jobWords(field, job, isDefending)}
          </b>
        </p>
      )}
      {tasks.map(
        (task, index) =>
          task !== ownTask &&
          !(player && task.holder) && (
            <p key={index}>
              {task.holder?.name ?? 'One of you'}: {task.words}
            </p>
          ),
      )}
      {real && real.levers.length > 0 && (
        <p>Gates: {real.levers.map((lever) => instructionFor(field, lever)).join(', ')}</p>
      )}
    </>
  );
}
