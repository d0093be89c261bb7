import { useCallback, useLayoutEffect, useRef } from 'react';

/** One function for the caller's whole life, which runs the latest `callback`. It lets a memoised child rest. */
export function useSteadyCallback<Inputs extends unknown[], Result>(
  callback: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  const latest = useRef(callback);
  useLayoutEffect(() => void (latest.current = callback));
  return useCallback((...inputs: Inputs) => latest.current(...inputs), []);
}
