import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';
import { LONGEST_FRAME_MS } from '../../../kernel/FixedClock';
import { clamp } from '../../../kernel/numbers';
import { playEffect } from '../../../platform/audio';
import { reportFault } from '../../../platform/faults';
import { hitchSwitch } from '../../../platform/hitches';
import { saves } from '../../../platform/save';
import { motionAllowed, prefersReducedMotion, SETTINGS } from '../../../platform/settings';
import { useViewport } from '../../../platform/viewport';
import { SPROUT } from '../saveSection';
import { markWatched, useShowing } from '../store';
import type { Point } from './curves';
import { Director } from './Director';
import { SIZE } from './ground';
import { soundCue } from './sound';
import { SproutScene } from './SproutScene';

const MOST_RESOLUTION = 3;

interface Theatre {
  renderer: WebGLRenderer;
  scene: SproutScene;
}

async function build(): Promise<Theatre> {
  const renderer = new WebGLRenderer();
  // Behind an opaque canvas with round corners, Chromium can leave a blank patch elsewhere on the page.
  await renderer.init({
    backgroundAlpha: 0,
    width: SIZE,
    height: SIZE,
    antialias: true,
    skipExtensionImports: true,
  });
  return { renderer, scene: new SproutScene() };
}

/** Made once and moved from screen to screen, so visits add no contexts or textures. */
let theatre: Promise<Theatre> | undefined;

/** Shows the live sprout in `host` until `signal` aborts. */
export async function runSprout(host: HTMLElement, signal: AbortSignal): Promise<void> {
  const { renderer, scene } = await (theatre ??= build());
  if (signal.aborted) return;
  const director: Director = new Director({
    garden: () => saves.read(SPROUT),
    show: (showing) => useShowing.setState({ showing }),
    watched: markWatched,
    cue: (cue) => {
      scene.cue(cue, director.genes);
      soundCue(cue);
    },
  });

  let pointer: Point = [0, 0];
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    pointer = [(2 * clientX) / innerWidth - 1, (2 * clientY) / innerHeight - 1];
  };
  const touch = (): void => {
    scene.touch();
    playEffect('sprout-rustle');
  };
  addEventListener('pointermove', follow, { signal });
  host.addEventListener('pointerdown', touch, { signal });

  const setLost = hitchSwitch('lostCanvases');
  let width = host.clientWidth;
  // A turn of the screen lays the garden out afresh.
  const sizer = new ResizeObserver(() => (width = host.clientWidth));
  sizer.observe(host);
  let last: number | undefined;
  const paint = (now: number): void => {
    if (signal.aborted) return;
    const elapsed = Math.min(now - (last ?? now), LONGEST_FRAME_MS) / 1000;
    last = now;
    // A watering waits until it can be seen. Pixi uploads everything again by itself.
    const lost = renderer.gl.isContextLost();
    setLost(lost);
    if (lost) return void requestAnimationFrame(paint);
    const { stage, pixelRatio } = useViewport.getState();
    const resolution = clamp((width * stage.scale * pixelRatio) / SIZE, 0.1, MOST_RESOLUTION);
    try {
      if (resolution !== renderer.resolution) renderer.resize(SIZE, SIZE, resolution);
      director.advance(elapsed);
      const flashing = motionAllowed(saves.read(SETTINGS).flashing);
      scene.paint(director.genes, director.moment, elapsed, {
        motion: !prefersReducedMotion(),
        flashing,
        pointer,
      });
      renderer.render(scene);
      if (!renderer.canvas.isConnected) host.append(renderer.canvas);
      requestAnimationFrame(paint);
    } catch (error) {
      reportFault('crash', error);
    }
  };
  requestAnimationFrame(paint);
  signal.addEventListener('abort', () => {
    sizer.disconnect();
    setLost(false);
    renderer.canvas.remove();
    scene.reset();
    useShowing.setState({ showing: null });
  });
}
