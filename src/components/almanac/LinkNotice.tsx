import type { ReactNode } from 'react';
import { listOf } from '../../engine/words';
import type { AddressReading } from '../../state/almanac/address';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

const LONGEST_PART = 80;
const MOST_PARTS = 8;

export interface OpenedLink extends Omit<AddressReading<unknown>, 'values'> {
  /** Writes the address afresh from the inputs as they are shown. */
  change: (changes: Record<string, never>) => void;
}

export function quotedParts(parts: string[]): string {
  const short = parts.map((part) =>
    part.length > LONGEST_PART ? `“${part.slice(0, LONGEST_PART)}…”` : `“${part}”`,
  );
  return listOf(short, MOST_PARTS);
}

/** Names what a link holds that cannot be read, and what it leaves out. */
export function LinkNotice({ unread, assumed, change }: OpenedLink): ReactNode {
  const standIns = assumed.length > 0 && `Check the example values for: ${assumed.join(', ')}.`;
  if (unread.length === 0) {
    return standIns && <Notice title="This link leaves something out.">{standIns}</Notice>;
  }
  return (
    <Notice tone="refusal" title="Part of this link cannot be read." role="alert">
      <p>{`Ask for the link again, or go on without ${quotedParts(unread)}.`}</p>
      {standIns && <p>{standIns}</p>}
      <div>
        <Button small onClick={() => change({})}>
          Go on without it
        </Button>
      </div>
    </Notice>
  );
}
