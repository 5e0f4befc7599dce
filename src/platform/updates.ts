import { insistOn } from './faults';
import { saves } from './save';

const RELOADED_AT = 'night-market:reloaded-at';
const RELOAD_AT_MOST_EVERY_MS = 30_000;

const SETTLE_MS = 2000;
/** On a silent line, looking for a new build would never end. */
const PATIENCE_MS = 5000;

let mayReload = false;
let settling: ReturnType<typeof setTimeout> | undefined;
let waiting: (() => void) | null = null;

/** With storage full or blocked, progress lives in this page only, and a reload would lose it. */
function progressIsStored(): boolean {
  return saves.store.getState().trouble !== 'unavailable';
}

function whenIdle(update: () => void): void {
  // It stays, since the new build declines to take over while another tab is open.
  waiting = update;
  if (mayReload && progressIsStored()) update();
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

async function register(): Promise<ServiceWorkerRegistration> {
  const { Workbox } = await import('workbox-window');
  const script = new URL('sw.js', location.href).href;
  const worker = new Workbox(script);
  worker.addEventListener('waiting', () => {
    whenIdle(() => worker.messageSkipWaiting());
    // A run may have begun by then, so the reload has to wait as well.
    worker.addEventListener('controlling', () => whenIdle(() => location.reload()));
  });
  const installed = new Promise((resolve, reject) => {
    worker.addEventListener('activated', resolve);
    worker.addEventListener('redundant', () => reject(new Error('The service worker did not install.')));
  });
  // Only a first installation is waited for.
  installed.catch(() => undefined);
  const registered = worker.register({ immediate: true }).catch(() => undefined);
  // Registering again waits behind the browser's look for a new build, which on a silent line does not end.
  const known = await ownRegistration();
  const registration = known?.active?.scriptURL === script ? known : await registered;
  if (!registration) throw new DOMException('There is no service worker here.', 'NotSupportedError');
  if (!registration.active) await installed;
  return registration;
}

let registering: Promise<ServiceWorkerRegistration> | undefined;

/** Resolves once the page itself opens offline. From then on, new builds are watched for. */
export function installWorker(): Promise<ServiceWorkerRegistration> {
  return (registering ??= register().catch((error: unknown) => {
    registering = undefined;
    throw error;
  }));
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    // Plain HTTP and some frames have no workers.
    return undefined;
  }
}

async function leaveOldBuild(): Promise<void> {
  const registration = await ownRegistration();
  const reached = await registration?.update().catch(() => undefined);
  // A handover to the new worker stalls in Chromium if any file is asked for meanwhile, so the network serves this load.
  if (reached?.installing ?? reached?.waiting) await reached.unregister();
}

/** A plain reload stays on the cached build, so a broken one would never reach the title and give way. */
export async function reloadIntoNewest(route?: string): Promise<void> {
  await Promise.race([leaveOldBuild(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (route) location.hash = route;
  location.reload();
}

/** For when the host no longer has this build's files. Says whether the page is about to reload. */
export function reloadOnce(): boolean {
  // History state outlives a reload, and unlike storage it cannot be blocked.
  const state = history.state as Record<string, number> | null;
  const justReloaded = Date.now() - (state?.[RELOADED_AT] ?? 0) < RELOAD_AT_MOST_EVERY_MS;
  if (justReloaded || !navigator.onLine || !progressIsStored()) return false;
  history.replaceState({ [RELOADED_AT]: Date.now() }, '');
  void reloadIntoNewest();
  return true;
}

/** Loads a screen's code. After a deploy the old file is gone, and one reload finds the new one. */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  // Under a reload, the screen stays on its loading state.
  return load().catch(() => (reloadOnce() ? new Promise<Module>(() => undefined) : insistOn(load)));
}
