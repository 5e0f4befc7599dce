import { insistOn } from './faults';
import { saves } from './save';

const RELOADED_AT = 'night-market:reloaded-at';
const RELOAD_AT_MOST_EVERY_MS = 30_000;

const INSTALL_AFTER_MS = 3000;
const SETTLE_MS = 2000;

let mayReload = false;
let settling: ReturnType<typeof setTimeout> | undefined;
let waiting: (() => void) | null = null;

/** With storage full or blocked, progress lives in this page only, and a reload would lose it. */
function progressIsStored(): boolean {
  return saves.store.getState().trouble !== 'unavailable';
}

function whenIdle(update: () => void): void {
  const idle = mayReload && progressIsStored();
  waiting = idle ? null : update;
  if (idle) update();
}

/** A new build takes over only while this is on, which is never during a run. */
export function allowUpdates(allowed: boolean): void {
  mayReload = false;
  clearTimeout(settling);
  if (!allowed) return;
  // In Chromium, a file that the screen asks for during the handover wakes the old worker and stalls the new one.
  settling = setTimeout(() => {
    mayReload = true;
    if (waiting) whenIdle(waiting);
  }, SETTLE_MS);
}

async function installForOffline(): Promise<void> {
  const { registerSW } = await import('virtual:pwa-register');
  const activate = registerSW({
    immediate: true,
    onNeedRefresh: () => whenIdle(() => void activate()),
    // Another tab can activate the new build, so the reload has to wait as well.
    onNeedReload: () => whenIdle(() => location.reload()),
  });
}

/** The worker fetches the whole game, so it leaves the line to the first wave's needs for a moment. */
export function installForOfflineSoon(): void {
  // Without it the game still plays online, so a failure needs no message.
  setTimeout(() => void installForOffline().catch(() => undefined), INSTALL_AFTER_MS);
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    // Plain HTTP and some frames have no workers.
    return undefined;
  }
}

/** A plain reload stays on the cached build, so a broken one would never reach the title and give way. */
export async function reloadIntoNewest(route?: string): Promise<void> {
  const registration = await ownRegistration();
  // A handover to the waiting worker stalls in Chromium if any file is asked for meanwhile, so the network serves this load.
  if (registration?.waiting && navigator.onLine) await registration.unregister();
  if (route) location.hash = route;
  location.reload();
}

function reloadOnce(): boolean {
  // History state outlives a reload, and unlike storage it cannot be blocked.
  const state = history.state as Record<string, number> | null;
  const justReloaded = Date.now() - (state?.[RELOADED_AT] ?? 0) < RELOAD_AT_MOST_EVERY_MS;
  if (justReloaded || !navigator.onLine || !progressIsStored()) return false;
  history.replaceState({ [RELOADED_AT]: Date.now() }, '');
  location.reload();
  return true;
}

/** Loads a screen's code. After a deploy the old file is gone, and one reload finds the new one. */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  // Under a reload, the screen stays on its loading state.
  return load().catch(() => (reloadOnce() ? new Promise<Module>(() => undefined) : insistOn(load)));
}
