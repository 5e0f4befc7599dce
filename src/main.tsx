// The page's first script. It is small, so that the bar moves and the art is on its way while the game's code loads.
import './ui/booting.css';
import { downloadEarly, isGone } from './platform/downloads';
import { addressOf, readPlan, type Plan } from './platform/plan';
import { awaitFile, noteReceived, noteSize, onProgress, progress } from './platform/progress';
import { watchFailedFiles } from './platform/refetch';
import { keepTrying } from './platform/retry';

function follow({ code, art, artOfRoute, bytes }: Plan): void {
  for (const [path, size] of Object.entries(bytes)) noteSize(addressOf(path), size);
  for (const path of code) awaitFile(addressOf(path));
  for (const path of [...art, ...(artOfRoute[location.hash.slice(1)] ?? [])]) downloadEarly(addressOf(path));

  // The browser fetches code by itself, and tells only when a file is whole.
  const codeUrls = new Set(code.map(addressOf));
  const observer = new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) if (codeUrls.delete(name)) noteReceived(name, Infinity);
    if (codeUrls.size === 0) observer.disconnect();
  });
  observer.observe({ type: 'resource', buffered: true });

  const bar = document.querySelector('progress')!;
  const leave = onProgress(() => (bar.isConnected ? (bar.value = progress()) : leave()));
}

/** The worker may hold the page of a build whose code it never kept, and which the host has since replaced. */
async function leaveLostBuild({ packs }: Plan): Promise<void> {
  if (!navigator.serviceWorker.controller || !(await isGone(packs))) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}

const plan = readPlan();
if (plan) follow(plan);
watchFailedFiles();
void keepTrying(
  () => import('./app/start'),
  (error) => {
    console.error(error);
    // With no worker or no network, there is only trying again.
    if (plan) leaveLostBuild(plan).catch(() => undefined);
  },
);
