import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { gameData, scenarioOf } from '../../../test/siege';
import { compileMap } from '../../engine/siege/map/compile';
import { LocalSource } from './local-source';
import { RehearsalHost } from './rehearsal-host';

const field = compileMap(gameData, { kind: 'castle' });
const wait = (group, when, x) => ({ when, action: 'wait', group, x, y: 100 });
let Host;
let worker;
let source;

/** A simulator that never gets past the first moment. */
class StuckHost {
  load() {}
  frameAt() {
    return { view: { second: 0, markers: [] }, defender: 0, queued: [] };
  }
}

vi.stubGlobal('cancelAnimationFrame', () => {});
vi.stubGlobal('Worker', function () {
  const { port1, port2 } = new MessageChannel();
  expose(Host, port2);
  worker = Object.assign(port1, { terminate: () => port1.close() });
  return worker;
});
afterEach(() => source.stop());

/** The frame that comes of `act`, once the source has settled. */
async function frameAfter(act) {
  act();
  await new Promise((resolve) => source.frame.subscribe(resolve));
  await new Promise(setImmediate);
  return source.frame.value;
}

async function frameAt(second) {
  let frame = await frameAfter(() => source.seek(second));
  while (frame.second !== second) frame = await frameAfter(() => {});
  return frame;
}

async function rehearse(attacking, { size = 2, host = RehearsalHost } = {}) {
  Host = host;
  const groups = [{ size, start: { x: 93, y: 110 } }, { size }];
  const forces = [[{ size }], { groups, script: { attacking } }];
  const scenario = scenarioOf(forces, { minutes: 2, ramPercent: 10_000 });
  source = new LocalSource(gameData, { scenario, field, canRun: true }, () => {});
  await frameAfter(() => source.start());
}

it('shows orders as pending until each has had its turn', async () => {
  await rehearse([wait(1, { second: 10 }, 80), wait(2, { second: 10 }, 90)]);
  const pendingAt = async (second) => (await frameAt(second)).pending.map(({ group }) => group);
  expect(await pendingAt(9)).toEqual([]);
  expect(await pendingAt(9.5)).toEqual([1, 2]);
  expect(await pendingAt(10.5)).toEqual([2]);
  expect(await pendingAt(11.5)).toEqual([]);
});

it('does not show an order as pending once it has gone out and been replaced', async () => {
  const ram = { when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114 };
  const onFall = wait(2, { event: 'gate-fell', id: 5 }, 90);
  await rehearse([ram], { size: 20 });
  const gate = field.structures.findIndex(({ name }) => name === 'Gate 5');
  const { fellAt } = (await frameAt(120)).structures[gate];
  source.stop();

  await rehearse([ram, wait(2, { second: fellAt - 1 }, 80), onFall], { size: 20 });
  const { markers, pending } = await frameAt(fellAt + 4);
  expect(markers).toContainEqual(expect.objectContaining({ alliance: 1, group: 2, x: 90 }));
  expect(pending).toEqual([]);
});

it('goes on awaiting a moment when the frame of an earlier seek arrives', async () => {
  await rehearse([], { host: StuckHost });
  await frameAfter(() => {
    source.seek(0);
    source.seek(100);
  });
  expect(source.status.value.awaitedSecond).toBe(100);
});

it('awaits a moment that is known, while its frame is slow to come', async () => {
  await rehearse([], { host: StuckHost });
  vi.spyOn(StuckHost.prototype, 'frameAt').mockReturnValueOnce(new Promise(() => {}));
  source.seek(0);
  expect(source.status.value.awaitedSecond).toBeUndefined();
  await expect.poll(() => source.status.value.awaitedSecond, { timeout: 20_000 }).toBe(0);
});

it('awaits the latest seek, even if that is known', async () => {
  await rehearse([], { host: StuckHost });
  source.seek(100);
  source.seek(0);
  expect(source.status.value.awaitedSecond).toBe(0);
});

it('awaits nothing once the worker has died', async () => {
  await rehearse([], { host: StuckHost });
  source.seek(100);
  worker.dispatchEvent(Object.assign(new Event('error'), { message: 'Out of memory' }));
  expect(source.status.value).toMatchObject({ failure: 'Out of memory', awaitedSecond: undefined });
  source.seek(90);
  expect(source.status.value.awaitedSecond).toBeUndefined();
});
