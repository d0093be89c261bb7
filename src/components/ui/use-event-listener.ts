import { useEffect, useEffectEvent } from 'react';

type PageEvents = WindowEventMap & DocumentEventMap;

/** Listens while the caller is mounted. The listener always sees the latest props. */
export function useEventListener<Type extends keyof PageEvents>(
  target: Window | Document,
  type: Type,
  listener: (event: PageEvents[Type]) => unknown,
): void {
  const hear = useEffectEvent((event: Event) => listener(event as PageEvents[Type]));
  useEffect(() => {
    target.addEventListener(type, hear);
    return () => target.removeEventListener(type, hear);
  }, [target, type]);
}
