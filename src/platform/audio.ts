import { Howl, Howler, type HowlOptions } from 'howler';
import { padEvents } from './input/gamepad';
import { download, fetchAhead, keepTrying } from './retry';
import { saves } from './save';
import { SETTINGS } from './settings';

export interface Track {
  url: string;
  /** The loop lies inside the file, clear of the silence that MP3 decoders add. */
  startMs: number;
  lengthMs: number;
}

interface Music {
  track: Track;
  /** Once it has loaded. */
  howl?: Howl;
  id?: number;
  playing?: boolean;
}

const SAME_EFFECT_GAP_MS = 70;
const PITCH_SPREAD = 0.06;
const DUCKED_VOLUME = 0.3;
const FADE_MS = 500;

const effectUrls = new Map<string, string>();
const effects = new Map<string, { howl?: Howl; playedAt: number }>();
let unlocked = false;
let streetTrack: Track | null = null;
let ownTrack: Track | null = null;
let music: Music | null = null;
let ducked = false;

/** When Howler's own request fails it turns to an <audio> element for good, so `download` a file first. */
function decode(options: HowlOptions): Promise<Howl> {
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      ...options,
      format: ['mp3'],
      onload: () => resolve(howl),
      onloaderror: (_, error) => {
        howl.unload();
        reject(error);
      },
    });
  });
}

async function loadEffect(name: string, src: string): Promise<void> {
  effects.set(name, { playedAt: -Infinity });
  const howl = await keepTrying(() => download(src).then(() => decode({ src })));
  effects.set(name, { howl, playedAt: -Infinity });
}

function loadEffects(): void {
  for (const [name, src] of effectUrls) if (!effects.has(name)) void loadEffect(name, src);
}

/** Turns what `import.meta.glob` found into addresses by the name of each sound. */
export function filesByName(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.mp3$/g, ''), url]),
  );
}

export function registerEffects(urls: Readonly<Record<string, string>>): void {
  for (const [name, url] of Object.entries(urls)) effectUrls.set(name, url);
  if (unlocked) loadEffects();
}

/** Plays at a slightly different pitch each time, unless `rate` is given. */
export function playEffect(name: string, rate = 1 + (Math.random() * 2 - 1) * PITCH_SPREAD): void {
  const effect = effects.get(name);
  // Howler would queue it while the browser withholds sound, and later play the whole queue at once.
  if (!effect?.howl || Howler.ctx.state !== 'running') return;
  const now = performance.now();
  if (now - effect.playedAt < SAME_EFFECT_GAP_MS || document.hidden) return;
  const { muted, effectsVolume } = saves.read(SETTINGS);
  if (muted || effectsVolume === 0) return;
  effect.playedAt = now;
  const id = effect.howl.play();
  effect.howl.volume(effectsVolume / 100, id).rate(rate, id);
}

async function loadMusic(mine: Music): Promise<void> {
  const { url, startMs, lengthMs } = mine.track;
  await keepTrying(async () => {
    if (music === mine) await download(url);
    if (music === mine) mine.howl = await decode({ src: url, sprite: { loop: [startMs, lengthMs, true] } });
  });
  if (music === mine) syncMusic();
  else retireMusic(mine);
}

function retireMusic({ howl, id }: Music): void {
  if (!howl) return;
  if (id !== undefined) howl.fade(howl.volume(id) as number, 0, FADE_MS, id);
  // A decoded track takes about 25 MB, so only the one that plays is kept.
  setTimeout(() => howl.unload(), FADE_MS);
}

/** Brings the music into line with the wanted track, the settings and the tab's visibility. */
function syncMusic(): void {
  if (!unlocked) return;
  const wanted = ownTrack ?? streetTrack;
  if (music && music.track !== wanted) {
    retireMusic(music);
    music = null;
  }
  const { muted, musicVolume } = saves.read(SETTINGS);
  const silent = muted || musicVolume === 0 || document.hidden;
  if (wanted && !music && !silent) {
    music = { track: wanted };
    void loadMusic(music);
  }
  if (!music?.howl) return;

  const { howl, id } = music;
  const volume = (musicVolume / 100) * (ducked ? DUCKED_VOLUME : 1);
  if (howl.volume() !== volume) howl.volume(volume);
  // Howler may start a moment late and say "not playing" until then, so asking it would start the track twice.
  if (silent && music.playing) {
    howl.pause(id);
    music.playing = false;
  } else if (!silent && !music.playing && Howler.ctx.state === 'running') {
    music.id = howl.play(id ?? 'loop');
    music.playing = true;
  }
}

/** Brings a track that may be wanted later into the browser's cache, unless music is off. */
export function fetchTrackAhead({ url }: Track): void {
  const { muted, musicVolume } = saves.read(SETTINGS);
  if (unlocked && !muted && musicVolume > 0) fetchAhead(url);
}

export function playMusic(track: Track | null, duck = false): void {
  streetTrack = track;
  ducked = duck;
  syncMusic();
}

/** A place's music plays over the street's. Returns a function that ends it. */
export function playOwnMusic(track: Track): () => void {
  ownTrack = track;
  syncMusic();
  return () => {
    if (ownTrack === track) ownTrack = null;
    syncMusic();
  };
}

/** Many effects at once can add up past full scale. */
function insertLimiter(): void {
  const limiter = new DynamicsCompressorNode(Howler.ctx, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.001,
  });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(limiter).connect(Howler.ctx.destination);
}

/** Browsers allow sound only after a gesture, so nothing is fetched or started before one. */
function unlock(): void {
  if (!unlocked) {
    // Howler's own unlocking would rebuild the context without the limiter.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Setting a volume makes Howler create its context.
    Howler.volume(0.9);
    if (!Howler.usingWebAudio) return;
    unlocked = true;
    insertLimiter();
    Howler.ctx.addEventListener('statechange', wake);
    loadEffects();
    syncMusic();
  }
  // A host that forbids sound may refuse. The next gesture asks again.
  if (Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => undefined);
}

/** A phone call suspends the context, with or without hiding the page, and nothing else resumes it. */
function wake(): void {
  if (unlocked && !document.hidden) unlock();
  syncMusic();
}

export function watchAudio(): void {
  // A finger counts as a gesture only when it lifts.
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend'])
    addEventListener(type, unlock, { capture: true });
  padEvents.subscribe('press', unlock);
  document.addEventListener('visibilitychange', wake);
  addEventListener('focus', wake);
  saves.store.subscribe(syncMusic);
}
