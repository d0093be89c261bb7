import { useEffect, useState } from 'react';

/** Longer than a held key takes to repeat, and too short to notice. */
const PAUSE_MS = 100;

/** The value as it was when the edits last paused, for work that need not hold up the map. */
export function usePaused<Value>(value: Value): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}
