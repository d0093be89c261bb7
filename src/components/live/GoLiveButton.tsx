import { Suspense, useState, type ReactNode } from 'react';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { deferred } from '../ui/deferred';
import type { GoLiveProps } from './GoLiveDialog';

const GoLiveDialog = deferred(async () => (await import('./GoLiveDialog')).GoLiveDialog);

export function GoLiveButton(props: GoLiveProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Go live</Button>
      <Boundary name="Going live">
        <Suspense>{isOpen && <GoLiveDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
      </Boundary>
    </>
  );
}
