import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

const MOST_ROOMS = 20;
const roomSchema = z.object({
  link: z.string(),
  title: z.string(),
  /** Who this browser is, among those who share a link. */
  seat: z.optional(z.string()),
  group: z.optional(z.int().check(z.gte(1))),
  /** The name that this member picked. */
  name: z.optional(z.string()),
  /** The group's last order, and the second of the battle at which it came. */
  order: z.optional(z.object({ key: z.string(), second: z.number() })),
  hasSeenLinks: z.optional(z.boolean()),
  /** The last full replay that was made here: its recording, and the battle's hash. */
  replay: z.optional(z.object({ id: z.string(), hash: z.string() })),
});
const storedSchema = z.object({ rooms: z.array(z.unknown()), address: z.string() });

export type KnownRoom = z.output<typeof roomSchema>;

interface Memory {
  rooms: KnownRoom[];
  address: string;
}

/** The rooms that this browser has been in, the latest first, and the last address that it connected to. */
export const useLiveMemory = create(
  persist<Memory>(() => ({ rooms: [], address: '' }), {
    name: 'bastide-live',
    version: 1,
    storage: createJSONStorage(() => localStorage),
    merge(stored, current) {
      const { rooms, address } = storedSchema.safeParse(stored).data ?? current;
      return { address, rooms: rooms.flatMap((room) => roomSchema.safeParse(room).data ?? []) };
    },
  }),
);

export function knownRoom(link: string): KnownRoom | undefined {
  return useLiveMemory.getState().rooms.find((room) => room.link === link);
}

export function rememberRoom(link: string, room: Partial<KnownRoom>): void {
  change(({ rooms }) => {
    const latest = { link, title: '', ...knownRoom(link), ...room };
    return { rooms: [latest, ...rooms.filter((it) => it.link !== link)].slice(0, MOST_ROOMS) };
  });
}

export function forgetRoom(link: string): void {
  change(({ rooms }) => ({ rooms: rooms.filter((it) => it.link !== link) }));
}

export function rememberAddress(address: string): void {
  change(() => ({ address }));
}

function change(recipe: (memory: Memory) => Partial<Memory>): void {
  // Another tab may have been to other rooms since this one last looked.
  void useLiveMemory.persist?.rehydrate();
  try {
    useLiveMemory.setState(recipe);
  } catch {
    // A full or blocked store costs only this convenience, and must not cost the battle.
  }
}
