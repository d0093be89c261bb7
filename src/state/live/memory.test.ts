import { beforeEach, expect, it, vi } from 'vitest';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
});
beforeEach(() => stored.clear());

function newTab() {
  vi.resetModules();
  return import('./memory');
}

const linksIn = ({ useLiveMemory }) => useLiveMemory.getState().rooms.map(({ link }) => link);

it("keeps another tab's room when it remembers an address", async () => {
  const [one, other] = [await newTab(), await newTab()];
  other.rememberRoom('hosted', { title: 'Host', seat: 'a' });
  one.rememberAddress('ws://localhost:9');
  expect(linksIn(await newTab())).toEqual(['hosted']);
});

it('keeps the other rooms when one is damaged', async () => {
  const rooms = [{ link: 7 }, { link: 'hosted', title: 'Host', seat: 'a' }];
  stored.set('bastide-live', JSON.stringify({ version: 1, state: { rooms, address: '' } }));
  expect(linksIn(await newTab())).toEqual(['hosted']);
});
