import 'pixi.js/unsafe-eval';
import { CanvasRenderer } from 'pixi.js';
import { reportFault } from '../../../platform/faults';
import { Brush } from './Brush';
import { loadSheets, tellOfLateSheets } from './sheetSources';

const FRAME_MS = 1000 / 31;

/** Fetched as the inn is entered, since its story scenes show the sheets with no easel up. */
const sheetsArrived = loadSheets();

export interface Picture {
  width: number;
  height: number;
  paint: (brush: Brush, seconds: number) => void;
}

/**
 * Paints a picture into `host` until `signal` aborts. The canvas is at the art's own size, and CSS enlarges it.
 * A 2D canvas is ample for that, and unlike a WebGL one it can be made and dropped freely, in any window.
 */
export async function runEasel(host: HTMLElement, picture: Picture, signal: AbortSignal): Promise<void> {
  const { width, height, paint } = picture;
  const renderer = new CanvasRenderer();
  tellOfLateSheets(signal);
  try {
    await Promise.all([sheetsArrived, renderer.init({ width, height, skipExtensionImports: true })]);
  } catch (error) {
    return reportFault('crash', error);
  }
  const brush = new Brush();
  const stop = (): void => {
    renderer.destroy({ removeView: true });
    brush.destroy({ children: true });
  };
  if (signal.aborted) return stop();
  signal.addEventListener('abort', stop);
  host.prepend(renderer.canvas);

  // A popped-out window keeps its frames while the tab is hidden.
  const frames = host.ownerDocument.defaultView ?? window;
  let paintedAt = -Infinity;
  const frame = (now: number): void => {
    if (signal.aborted) return;
    frames.requestAnimationFrame(frame);
    if (now - paintedAt < FRAME_MS - 2) return;
    paintedAt = now;
    try {
      paint(brush, performance.now() / 1000);
      brush.finish();
      renderer.render(brush);
    } catch (error) {
      reportFault('crash', error);
    }
  };
  frames.requestAnimationFrame(frame);
}
