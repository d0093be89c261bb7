import { useSyncExternalStore } from 'react';
import { localDay, type Day } from '../engine/calendar';

function today(): Day {
  return localDay(new Date());
}

/** A tab that is left open overnight learns of the new day when its user comes back. */
function onReturn(look: () => void): () => void {
  addEventListener('focus', look);
  return () => removeEventListener('focus', look);
}

export function useToday(): Day {
  return useSyncExternalStore(onReturn, today);
}
