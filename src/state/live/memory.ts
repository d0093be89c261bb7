import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

const MOST_ROOMS = 20;
const storedShape = z.object({
  rooms: z.array(z.looseObject({ link: z.string(), title: z.string(), seat: z.string() })),
  address: z.string(),
});

export interface KnownRoom {
  link: string;
  title: string;
  /** Who this browser is, among those who share a link. */
  seat: string;
  group?: number;
  hasSeenLinks?: boolean;
}

/** The rooms that this browser has been in, the latest first, and the last address that it connected to. */
export const useLiveMemory = create(
  persist<{ rooms: KnownRoom[]; address: string }>(() => ({ rooms: [], address: '' }), {
    name: 'bastide-live',
    version: 1,
    storage: createJSONStorage(() => localStorage),
    merge: (stored, current) => storedShape.safeParse(stored).data ?? current,
  }),
);

export function knownRoom(link: string): KnownRoom | undefined {
  return useLiveMemory.getState().rooms.find((room) => room.link === link);
}

/** Without `room`, forgets it. */
export function rememberRoom(link: string, room?: Partial<KnownRoom>): void {
  // Another tab may have been to other rooms since this one last looked.
  void useLiveMemory.persist?.rehydrate();
  const others = useLiveMemory.getState().rooms.filter((other) => other.link !== link);
  const latest = room ? [{ link, title: '', seat: '', ...knownRoom(link), ...room }] : [];
  remember({ rooms: [...latest, ...others].slice(0, MOST_ROOMS) });
}

export function remember(part: Partial<ReturnType<typeof useLiveMemory.getState>>): void {
  try {
    useLiveMemory.setState(part);
  } catch {
    // A full or blocked store costs only this convenience, and must not cost the battle.
  }
}
