import { Assets, Spritesheet, Texture, type SpritesheetData, type TextureSource } from 'pixi.js';
import { insistOn, reportIfGone } from '../../../platform/faults';
import { keepTrying } from '../../../platform/retry';
import decorationsSheet from '../baked/art/decorations.json';
import decorationsUrl from '../baked/art/decorations.webp';
import laterSheet from '../baked/art/later.json';
import laterUrl from '../baked/art/later.webp';
import nightSheet from '../baked/art/night.json';
import nightUrl from '../baked/art/night.webp';
import openingSheet from '../baked/art/opening.json';
import openingUrl from '../baked/art/opening.webp';
import serviceSheet from '../baked/art/service.json';
import serviceUrl from '../baked/art/service.webp';
import { NEON_SIGNS } from '../content/streetLayout';
import { pictureUrl, prefetchPictures } from '../pictures';
import { loop } from '../play/loop';
import { usePlayfield } from '../playfieldStore';
import { loadEffects } from './sound';
import { standInFor } from './standIns';

/** Bosses and dishes cannot appear in wave 1, so their art waits until the game is under way. */
const LATER_AFTER_MS = 3000;
/** The share of the first download that is code, which has arrived by the time this runs. */
const CODE_SHARE = 0.3;
const PICTURES = ['backdrop', 'glow', ...NEON_SIGNS.map((_, index) => `neon-${index}`)];

/** A sprite: where it lies about its anchor in pixels, and on its page from 0 to 1. */
export interface Cut {
  left: number;
  top: number;
  width: number;
  height: number;
  page: number;
  u: number;
  v: number;
  uWidth: number;
  vHeight: number;
  texture: Texture;
}

/** These two pages are kept for the tour, whose atlases come and go. */
export const TOUR_PAGES = { market: 0, finale: 1 };
/** The images that have arrived. `changes` counts up whenever one comes or is replaced. */
export const pages = { sources: [Texture.EMPTY.source, Texture.EMPTY.source], changes: 0 };
/** Beside those and the pictures: five atlases, and the key caps. WebGL promises no more than 16. */
export const PAGE_COUNT = pages.sources.length + PICTURES.length + 6;

function setPage(page: number, source: TextureSource): void {
  if (pages.sources[page] === source) return;
  pages.sources[page] = source;
  pages.changes++;
}

const addSource = (source: TextureSource): void => setPage(pages.sources.length, source);

/** `density` is the pixels baked for each unit of the drawing. */
function cutOf(texture: Texture, density = 1): Cut {
  const { source, frame, defaultAnchor: anchor = { x: 0.5, y: 0.5 } } = texture;
  const { x, y, width, height } = frame;
  return {
    left: (-anchor.x * width) / density,
    top: (-anchor.y * height) / density,
    width: width / density,
    height: height / density,
    page: pages.sources.indexOf(source),
    u: x / source.width,
    v: y / source.height,
    uWidth: width / source.width,
    vHeight: height / source.height,
    texture,
  };
}

/** Takes in an image that the game has drawn itself. */
export function addPage(source: TextureSource, textures: readonly Texture[], density: number): Cut[] {
  addSource(source);
  return textures.map((texture) => cutOf(texture, density));
}

/** Pixi uploads it in the place of whichever page it bound last, so all must be bound again. */
export function refreshPage(source: TextureSource): void {
  source.update();
  pages.changes++;
}

const NOTHING: readonly Cut[] = [{ ...cutOf(Texture.EMPTY), width: 0, page: 0 }];

const clips = new Map<string, readonly Cut[]>();

interface Sheet extends SpritesheetData {
  frames: Record<string, SpritesheetData['frames'][string] & { density?: number }>;
  animations: Record<string, string[]>;
}

const DEFERRED: Record<'later' | 'night' | 'service', { url: string; sheet: Sheet }> = {
  later: { url: laterUrl, sheet: laterSheet },
  night: { url: nightUrl, sheet: nightSheet },
  service: { url: serviceUrl, sheet: serviceSheet },
};
const TOUR_SHEETS = import.meta.glob<Sheet>('../baked/art/tour-*.json', { eager: true, import: 'default' });
const TOUR_URLS = import.meta.glob<string>('../baked/art/tour-*.webp', { eager: true, import: 'default' });
const asked = new Set<string>();
const failing = new Set<string>();
/** The atlas that a painter has just had to do without. */
let missed: keyof typeof DEFERRED | null = null;

/** Puts an atlas on a page, in place of whatever was there. */
export function showSheet(page: number, atlas: Texture, data: Sheet): void {
  const textures = new Spritesheet(atlas, data).parseSync();
  for (const [name, [first]] of clips) if (first!.page === page) clips.delete(name);
  setPage(page, atlas.source);
  for (const [name, frames] of Object.entries(data.animations)) {
    clips.set(
      name,
      frames.map((frame) => cutOf(textures[frame]!, data.frames[frame]!.density)),
    );
  }
}

async function loadSheet(url: string, data: Sheet): Promise<void> {
  const atlas = await Assets.load<Texture>(url);
  showSheet(pages.sources.length, atlas, data);
}

export function sheetOfTour(name: string): { url: string; sheet: Sheet } {
  const path = `../baked/art/tour-${name}`;
  return { url: TOUR_URLS[`${path}.webp`]!, sheet: TOUR_SHEETS[`${path}.json`]! };
}

/** Another market's street takes the page of Shilin's, which is of the same size. */
export function showBackdrop(source?: TextureSource): void {
  const { page, texture } = looped('backdrop');
  setPage(page, source ?? texture.source);
}

async function loadPicture(name: string): Promise<void> {
  const texture = await Assets.load<Texture>(pictureUrl(name));
  addSource(texture.source);
  clips.set(name, [cutOf(texture)]);
}

async function fetchDeferred(atlas: keyof typeof DEFERRED): Promise<void> {
  const { url, sheet } = DEFERRED[atlas];
  await keepTrying(
    () => loadSheet(url, sheet),
    () => {
      failing.add(atlas);
      if (usePlayfield.getState().stalled && loop.driver.kind !== 'demo') void reportIfGone(url);
    },
  );
  failing.delete(atlas);
  // A still picture is not painted again. If another atlas is wanted too, the next painting stalls again.
  usePlayfield.setState({ stalled: false, artFailed: false });
  if (atlas === 'later') prefetchPictures();
}

function loadDeferred(atlas: keyof typeof DEFERRED): void {
  if (asked.has(atlas)) return;
  asked.add(atlas);
  if (atlas !== 'service') loadEffects(atlas);
  void fetchDeferred(atlas);
}

/** Called after each painting: play waits for just as long as a painter asks for what has not come. */
export function noteMissingArt(): void {
  const stalled = missed !== null;
  const artFailed = missed !== null && failing.has(missed);
  missed = null;
  const before = usePlayfield.getState();
  if (stalled !== before.stalled || artFailed !== before.artFailed)
    usePlayfield.setState({ stalled, artFailed });
}

let decorations: 'unasked' | 'asked' | 'arrived' = 'unasked';

/** Asks for them the first time. Play never waits for them, and goes on if they do not come. */
export function decorationsArrived(): boolean {
  if (decorations === 'unasked') {
    decorations = 'asked';
    void keepTrying(() => loadSheet(decorationsUrl, decorationsSheet)).then(() => (decorations = 'arrived'));
  }
  return decorations === 'arrived';
}

export function loadNight(): void {
  loadDeferred('night');
  loadDeferred('service');
  loadDeferred('later');
}

export async function loadOpening(): Promise<void> {
  Assets.setPreferences({ preferWorkers: false });
  await Assets.init({ skipDetections: true });
  // The atlas is about as large as all the pictures together.
  const loads = [
    { load: insistOn(() => loadSheet(openingUrl, openingSheet)), weight: PICTURES.length },
    ...PICTURES.map((name) => ({ load: insistOn(() => loadPicture(name)), weight: 1 })),
  ];
  usePlayfield.setState({ progress: CODE_SHARE });
  await Promise.all(
    loads.map(async ({ load, weight }) => {
      await load;
      const gain = ((1 - CODE_SHARE) * weight) / (2 * PICTURES.length);
      usePlayfield.setState(({ progress }) => ({ progress: progress + gain }));
    }),
  );
  setTimeout(() => loadDeferred('later'), LATER_AFTER_MS);
}

/** A clip's frames. Asking for one that has not arrived stalls the game until it has, unless it is a market's. */
export function clip(name: string): readonly Cut[] {
  return clips.get(name) ?? inPlaceOf(name);
}

function inPlaceOf(name: string): readonly Cut[] {
  if (Object.values(TOUR_SHEETS).some(({ animations }) => name in animations)) {
    const standIn = standInFor(name);
    return standIn ? clip(standIn) : NOTHING;
  }
  const atlas = (['later', 'night', 'service'] as const).find(
    (each) => name in DEFERRED[each].sheet.animations,
  );
  if (!atlas) throw new Error(`There is no sprite named "${name}".`);
  loadDeferred(atlas);
  missed = atlas;
  return NOTHING;
}

/** The frame of a looping clip, `frame` frames after its start. */
export function looped(name: string, frame = 0): Cut {
  const frames = clip(name);
  // A whole number first: the remainder of a fraction is many times slower.
  return frames[frame > 0 ? (frame >>> 0) % frames.length : 0]!;
}

/** The frame of a clip that is `share` (0 to 1) of the way through. */
export function frameAt(name: string, share: number): Cut {
  const frames = clip(name);
  return frames[Math.max(0, Math.min(frames.length - 1, Math.floor(share * frames.length)))]!;
}
