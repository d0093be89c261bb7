import { create } from 'zustand';
import { ask } from './questions';

const SCRIPT = 'service-worker.js';
/** Leaves the network to the first screen. */
const FIRST_LOOK_MS = 2000;
const LOOK_AGAIN_MS = 60 * 60_000;

/** The release that is stored whole, and waits for the user's word or for the last tab to close. */
export const useUpdate = create<{ waiting?: ServiceWorker }>(() => ({}));

/** Stores the app for use offline, and watches for newer releases. Browsers allow neither on plain HTTP. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  // With no network or no storage the app goes on as it is, and the next look tries again.
  const look = (): void => void lookForUpdate().catch(() => undefined);
  addEventListener('load', () => setTimeout(look, FIRST_LOOK_MS));
  addEventListener('online', look);
  setInterval(look, LOOK_AGAIN_MS);
}

async function lookForUpdate(): Promise<void> {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration();
  // One that is found may be that of another app, higher up the site.
  const isOurs = known?.scope === new URL('./', location.href).href;
  const registration = isOurs ? known : await serviceWorker.register(SCRIPT);
  watch(registration);
  if (!registration.active) return;
  await registration.update();
  if (registration.installing || registration.waiting) return;
  // Under a new address the same script is a new worker, so edited data arrives as any release does.
  if (await ask(registration.active, 'has-data-changed')) {
    await serviceWorker.register(`${SCRIPT}?data=${Date.now()}`);
  }
}

function watch(registration: ServiceWorkerRegistration): void {
  const note = (): void => {
    const { active, installing, waiting } = registration;
    useUpdate.setState({ waiting: (active && waiting) ?? undefined });
    (installing ?? waiting)?.addEventListener('statechange', note, { once: true });
  };
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- each look replaces the last one's
  registration.onupdatefound = note;
  note();
}

/** Reloads this tab on the waiting release, or says what stands in the way. */
export async function update(waiting: ServiceWorker): Promise<string | undefined> {
  // Whatever would warn of a reload objects now, while the old release can still go on.
  if (!dispatchEvent(new Event('beforeunload', { cancelable: true }))) {
    return 'Some of your work is not saved yet. Update once it is, or export it and close this tab.';
  }
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  if (await ask(waiting, 'take-over')) return undefined;
  navigator.serviceWorker.removeEventListener('controllerchange', reload);
  return 'Bastide is open in another tab or window. Close that first, then update.';
}

function reload(): void {
  location.reload();
}
