import { reportFault } from './faults';

const RELOADED_AT = 'night-market:reloaded-at';
const RELOAD_AT_MOST_EVERY_MS = 30_000;

const INSTALL_AFTER_MS = 3000;

let mayReload = false;
let waiting: (() => void) | null = null;

function whenIdle(update: () => void): void {
  waiting = mayReload ? null : update;
  if (mayReload) update();
}

/** A new build takes over only while this is on, which is never during a run. */
export function allowUpdates(allowed: boolean): void {
  mayReload = allowed;
  if (waiting) whenIdle(waiting);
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

function reloadOnce(): boolean {
  // History state outlives a reload, and unlike storage it cannot be blocked.
  const state = history.state as Record<string, number> | null;
  if (!navigator.onLine || Date.now() - (state?.[RELOADED_AT] ?? 0) < RELOAD_AT_MOST_EVERY_MS) return false;
  history.replaceState({ [RELOADED_AT]: Date.now() }, '');
  location.reload();
  return true;
}

/** Loads a screen's code. After a deploy the old file is gone, and one reload finds the new one. */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((error: unknown) => {
    if (!reloadOnce()) reportFault('download', error);
    // The screen stays on its loading state, under the reload or the recovery page.
    return new Promise<Module>(() => undefined);
  });
}
