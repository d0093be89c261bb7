import type { ReactNode } from 'react';
import { formatClock } from '../../../engine/siege/time';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded } from '../../../state/siege/desk';
import { useLens } from '../../../state/siege/rehearsal';
import { editAlliance } from '../../../state/siege/scenarios';
import { useStatus } from '../../../state/siege/use-source';
import { Button, ButtonRow } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { fallOf } from '../landmarks';
import { idleGroups } from './idle-groups';

/** Points out the commonest way for a first script to lose, and mends it in one click. */
export function IdleNotice({ source }: { source: SiegeSource }): ReactNode {
  const { alliance } = useCommanded(source);
  const { groups } = useStatus(source, 'alliances')[alliance]!;
  const field = useStatus(source, 'field');
  const events = useStatus(source, 'events');
  const knownSeconds = useStatus(source, 'knownSeconds');
  const isRivals = useLens(({ watching }) => watching?.rival !== undefined);
  const idle = idleGroups(field, { events, knownSeconds }, alliance);
  if (idle.length === 0 || isRivals) return null;

  const handBack = (): void =>
    editAlliance(alliance, ({ script }) => {
      for (const { group, target, part } of idle) {
        script[part].push({ when: fallOf(target), action: 'release', group });
      }
    });
  return (
    <Notice tone="warning" title="Left without a next order.">
      {idle.map(({ group, target, since, part }) => (
        <p key={`${part} ${group}`}>
          {`${groups[group - 1]?.name} stays at ${target.name} after it falls at ${formatClock(since)}.`}
        </p>
      ))}
      <ButtonRow>
        <Button small onClick={handBack}>
          Hand back when it falls
        </Button>
      </ButtonRow>
    </Notice>
  );
}
