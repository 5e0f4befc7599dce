import { download } from './downloads';
import { keepTrying } from './retry';

const pictures = new Map<string, Promise<HTMLImageElement>>();

function loaded<Loader extends HTMLElement>(element: Loader): Promise<Loader> {
  return new Promise<Loader>((resolve, reject) => {
    element.onload = () => resolve(element);
    element.onerror = reject;
  }).finally(() => (element.onload = element.onerror = null));
}

/** Fetches a picture ahead of need, and holds on to it. */
export function keepPicture(src: string): void {
  if (!pictures.has(src))
    pictures.set(
      src,
      keepTrying(() => download(src, 'ahead').then(() => loaded(Object.assign(new Image(), { src })))),
    );
}

const mending = new WeakSet<EventTarget>();

async function refetchElement({ target }: Event): Promise<void> {
  const isPicture = target instanceof HTMLImageElement;
  const isStyle = target instanceof HTMLLinkElement && target.rel === 'stylesheet';
  if (!(isPicture || isStyle) || mending.has(target)) return;
  mending.add(target);
  await keepTrying(async () => {
    if (!target.isConnected) return;
    // A picture starts over when its address is set, and a style sheet when it is put in again.
    if (isPicture) target.setAttribute('src', target.getAttribute('src')!);
    else target.parentNode!.insertBefore(target, target.nextSibling);
    await loaded(target);
  });
  mending.delete(target);
}

function rulesOf(sheet: CSSStyleSheet): Iterable<CSSRule> {
  try {
    return sheet.cssRules;
  } catch {
    // A sheet that has itself failed to come cannot be read.
    return [];
  }
}

/** A face that has failed stays failed, so a new one is made from its rule. */
function refetchFont({ family, weight, unicodeRange }: FontFace): void {
  for (const sheet of document.styleSheets) {
    for (const rule of rulesOf(sheet)) {
      if (!(rule instanceof CSSFontFaceRule)) continue;
      const declared = (name: string): string => rule.style.getPropertyValue(name);
      if (!declared('font-family').includes(family) || declared('unicode-range') !== unicodeRange) continue;
      const file = new URL(declared('src').split('"')[1]!, sheet.href ?? location.href);
      void keepTrying(async () => {
        document.fonts.add(await new FontFace(family, `url("${file}")`, { weight, unicodeRange }).load());
      });
    }
  }
}

/** The style sheets hide a picture that is marked so, and may say why. */
function markMissing({ target, type }: Event): void {
  if (target instanceof HTMLImageElement) target.toggleAttribute('data-missing', type === 'error');
}

/** The browser asks only once for the page's pictures, style sheets and fonts. */
export function watchFailedFiles(): void {
  document.addEventListener('error', (event) => void refetchElement(event), { capture: true });
  for (const type of ['error', 'load']) document.addEventListener(type, markMissing, { capture: true });
  document.fonts.addEventListener('loadingerror', ({ fontfaces }) => fontfaces.forEach(refetchFont));
}
