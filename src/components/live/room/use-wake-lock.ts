import { useEffect } from 'react';

/** Keeps the screen on, where the browser allows it: that takes HTTPS, and a battery that is not low. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser takes the lock back whenever the page is hidden.
    const request = (): void => {
      release();
      lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, []);
}
