import { useState, type ReactNode } from 'react';
import type { DesignRequest } from '../../../engine/design/request';
import { useGameData } from '../../../state/siege/game-data';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { closeDialog } from '../actions';
import { usePlanAnalysis } from '../analysis';
import { DesignForm } from './DesignForm';
import { DesignResults } from './DesignResults';
import { firstWishes, requestOf } from './wishes';

export function DesignDialog(): ReactNode {
  // Fetched while the form is read, and not once the search is asked for.
  useGameData();
  const analysis = usePlanAnalysis();
  const [wishes, setWishes] = useState(() => firstWishes(analysis));
  const [request, setRequest] = useState<DesignRequest>();
  const search = (): void => setRequest(requestOf(analysis, wishes, (request?.seed ?? 0) + 1));
  const footer = (
    <>
      {request && <Button onClick={() => setRequest(undefined)}>Change the list</Button>}
      <Button type="submit" variant={request ? 'outline' : 'primary'}>
        {request ? 'Design others' : 'Design'}
      </Button>
    </>
  );
  return (
    <Dialog wide title="Design it for me" footer={footer} onSubmit={search} onClose={closeDialog}>
      {request ? (
        <DesignResults key={request.seed} request={request} />
      ) : (
        <DesignForm wishes={wishes} onChange={setWishes} />
      )}
    </Dialog>
  );
}
