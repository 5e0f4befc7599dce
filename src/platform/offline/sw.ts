// The service worker. Workbox keeps the page itself; the page keeps each place that is visited, and an update renews those.
import { cacheNames, clientsClaim } from 'workbox-core';
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { cacheNameOf, EVERYTHING, FileCache, type Packs } from './cache';

interface WorkerEvent {
  data: { type: string };
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript's library for workers cannot be loaded beside the DOM's.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: ClientQueryOptions): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PAGE_FILES = self.__WB_MANIFEST;
const PACKS = PAGE_FILES.find(({ url }) => url.startsWith('assets/packs-'))!.url;
const files = new FileCache(scope);

async function readPacks(): Promise<Packs> {
  const response = (await matchPrecache(PACKS)) ?? (await fetch(PACKS));
  return (await response.json()) as Packs;
}

/** One file at a time, since someone may be playing. A failure leaves the old build in charge. */
async function renewPlaces(): Promise<void> {
  for (const path of await files.missing(await readPacks(), await files.wanted())) {
    const response = (await caches.match(path, { ignoreVary: true })) ?? (await fetch(path));
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    await files.put(path, response);
  }
}

async function install(): Promise<void> {
  // Whoever has the whole game in the precache, sounds and all, keeps it. Workbox clears that out on activation.
  const precached = await (await caches.open(cacheNames.precache)).keys();
  if (precached.some(({ url }) => url.endsWith('.mp3'))) await files.want(EVERYTHING);
  await renewPlaces();
}

async function answer(type: string): Promise<void> {
  // A place may have been visited since this build was installed.
  await renewPlaces();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // Taking over deletes the old build's files, which another tab would still need.
  const alone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  if (type === 'SKIP_WAITING' && alone) await self.skipWaiting();
}

// Routes are in the hash, so the only page is index.html, with or without options.
precacheAndRoute(PAGE_FILES, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName: cacheNameOf(scope), ignoreVary: true })) ??
    fetch(request).catch(() => Response.error()),
);
clientsClaim();
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(readPacks().then((packs) => files.prune(packs))),
);
self.addEventListener('message', (event) => event.waitUntil(answer(event.data.type)));
