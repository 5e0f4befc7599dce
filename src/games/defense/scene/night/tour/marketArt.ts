// One market's art is kept at a time. Play never waits for it: until it comes, Shilin's street stands in.
import { Assets, type Texture, type TextureSource } from 'pixi.js';
import { fetchAhead, keepTrying } from '../../../../../platform/retry';
import type { MarketId } from '../../../content/night/tour';
import { marketBackdrop, pictureUrl } from '../../../pictures';
import { sheetOfTour, showSheet, TOUR_PAGES } from '../../atlas';
import { fetchMusicAhead } from '../../sound';

const FINALE = 'finale';

interface Shown {
  id: MarketId;
  urls: string[];
  /** Undefined for Shilin, whose street is always there. */
  backdrop?: TextureSource;
}

let wanted: MarketId | undefined;
let shown: Shown | undefined;
let finaleAsked = false;
/** What has been replaced. It is let go after the next painting, when nothing draws from it. */
const left: string[] = [];

function urlsOf(id: MarketId): string[] {
  const backdrop = marketBackdrop(id);
  return [sheetOfTour(id).url, ...(backdrop === 'backdrop' ? [] : [pictureUrl(backdrop)])];
}

async function load(id: MarketId): Promise<void> {
  const urls = urlsOf(id);
  const [atlas, backdrop] = await keepTrying(() =>
    Promise.all(wanted === id ? urls.map((url) => Assets.load<Texture>(url)) : []),
  );
  if (shown?.id === id) return;
  if (wanted !== id || !atlas) return Assets.unload(atlas ? urls : []);
  showSheet(TOUR_PAGES.market, atlas, sheetOfTour(id).sheet);
  left.push(...(shown?.urls ?? []));
  shown = { id, urls, backdrop: backdrop?.source };
}

/** Asks for a market's art. Returns its backdrop once that has come, unless it is Shilin. */
export function artOf(id: MarketId): TextureSource | undefined {
  if (wanted !== id) {
    wanted = id;
    if (shown?.id !== id) void load(id);
  }
  if (left.length > 0) {
    const unused = left.splice(0).filter((url) => !urlsOf(id).includes(url));
    setTimeout(() => void Assets.unload(unused));
  }
  return shown?.id === id ? shown.backdrop : undefined;
}

export function loadFinale(): void {
  if (finaleAsked) return;
  finaleAsked = true;
  const { url, sheet } = sheetOfTour(FINALE);
  void keepTrying(() => Assets.load<Texture>(url)).then((atlas) =>
    showSheet(TOUR_PAGES.finale, atlas, sheet),
  );
  fetchMusicAhead(FINALE);
}

/** Brings the files of the markets that may come next into the browser's cache. */
export function fetchMarketsAhead(markets: readonly MarketId[]): void {
  for (const id of markets) {
    fetchMusicAhead(id);
    for (const url of urlsOf(id)) fetchAhead(url);
  }
}
