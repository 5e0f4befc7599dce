import { ImageSource } from 'pixi.js';
import { create } from 'zustand';
import { reportIfGone } from '../../../platform/faults';
import { hitchSwitch } from '../../../platform/hitches';
import { keepTrying } from '../../../platform/retry';
import { SHEET_URLS } from '../sheets';

/** The sheets that have arrived, by address. */
export const sources = new Map<string, ImageSource>();

/** Panels show the sheets as CSS backgrounds, and one that has failed is asked for again only if it is set afresh. */
function refreshBackgrounds(url: string): void {
  for (const sprite of document.querySelectorAll<HTMLElement>(`[style*="${url}"]`)) {
    const { backgroundImage } = sprite.style;
    sprite.style.backgroundImage = 'none';
    // Reading the style makes the browser drop the failed picture.
    getComputedStyle(sprite).getPropertyValue('background-image');
    sprite.style.backgroundImage = backgroundImage;
  }
}

const useFailing = create<{ urls: readonly string[] }>(() => ({ urls: [] }));

async function loadSheet(url: string): Promise<void> {
  const others = (): string[] => useFailing.getState().urls.filter((other) => other !== url);
  const image = await keepTrying(
    async () => {
      const attempt = Object.assign(new Image(), { src: url });
      await attempt.decode();
      return attempt;
    },
    () => useFailing.setState({ urls: [...others(), url] }),
  );
  sources.set(url, new ImageSource({ resource: image, scaleMode: 'nearest' }));
  if (!useFailing.getState().urls.includes(url)) return;
  useFailing.setState({ urls: others() });
  refreshBackgrounds(url);
}

/** Resolves when every sheet has come. The inn does business meanwhile. */
export async function loadSheets(): Promise<void> {
  await Promise.all(SHEET_URLS.map(loadSheet));
}

/** Tells the player of sheets that fail to come, until `signal` aborts. */
export function tellOfLateSheets(signal: AbortSignal): void {
  const setLate = hitchSwitch('latePictures');
  const tell = ({ urls: [url] }: { urls: readonly string[] }): void => {
    setLate(url !== undefined);
    if (url) void reportIfGone(url);
  };
  tell(useFailing.getState());
  const leave = useFailing.subscribe(tell);
  signal.addEventListener('abort', () => {
    leave();
    setLate(false);
  });
}
