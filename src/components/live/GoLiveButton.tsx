import { Suspense, useState, type ReactNode } from 'react';
import type { Scenario } from '../../engine/siege/scenario';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { deferred } from '../ui/deferred';

const GoLiveDialog = deferred(async () => (await import('./GoLiveDialog')).GoLiveDialog);

export function GoLiveButton({ scenario }: { scenario: Scenario }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Go live</Button>
      <Boundary name="Going live">
        <Suspense>
          {isOpen && <GoLiveDialog scenario={scenario} onClose={() => setOpen(false)} />}
        </Suspense>
      </Boundary>
    </>
  );
}
