/** The Esc that leaves fullscreen never reaches the page. */
export function onFullscreenLeft(listener: () => void, signal: AbortSignal): void {
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || listener(), { signal });
  // F11, or a page that frames the game, shows only here.
  const filled = matchMedia('(display-mode: fullscreen)');
  filled.addEventListener('change', ({ matches }) => matches || listener(), { signal });
}
