import { create } from 'zustand';

export const STAGE = { width: 1920, height: 1080 } as const;

interface Viewport {
  /** CSS pixels for each stage pixel. */
  scale: number;
  pixelRatio: number;
}

export const useViewport = create<Viewport>(() => ({ scale: 1, pixelRatio: 1 }));

function measure(): void {
  useViewport.setState({
    scale: Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height),
    pixelRatio: devicePixelRatio,
  });
}

/** Moving a window to another screen changes the ratio without a resize. */
function watchPixelRatio(): void {
  measure();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, {
    once: true,
  });
}

export function watchViewport(): void {
  addEventListener('resize', measure);
  watchPixelRatio();
}
