import { useEffect, useRef, type RefObject } from 'react';
import { playOwnMusic } from '../../../platform/audio';
import { reportFault } from '../../../platform/faults';
import { runEasel, type Picture } from '../scene/easel';
import { MUSIC, soundNews } from '../scene/sound';
import type { Inn } from '../state';
import { keeper } from '../store';
import { showBlow } from './scenes/blows';
import { noticeOf, notify, useNotices } from './notices';

export const LOUDEST_SPEED = 5;

/** Runs the inn on a window's frames. Two windows may do so at once, since the keeper goes by the clock. */
export function useFrames(frames: Window | null): void {
  useEffect(() => {
    if (!frames) return undefined;
    const frame = (): void => {
      request = frames.requestAnimationFrame(frame);
      try {
        keeper.frame();
      } catch (error) {
        reportFault('crash', error);
      }
    };
    let request = frames.requestAnimationFrame(frame);
    return () => frames.cancelAnimationFrame(request);
  }, [frames]);
}

export function openInn(founded?: Inn): void {
  (founded ? keeper.found(founded) : keeper.open()).catch((error: unknown) => reportFault('crash', error));
}

/** Opens the saved inn while the screen is up, and voices its news. */
export function useKeeper(): void {
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    openInn();
    const leave = keeper.events.subscribe('news', ({ news, hurried }) => {
      // What happened before the screen was up is for the report to tell.
      if (!keeper.store.getState().opened) return;
      if (news.what === 'blow') return showBlow(news);
      const { speed, before } = keeper.store.getState();
      const notice = keeper.inn && !before && noticeOf(news, keeper.inn, hurried);
      if (notice) notify(notice);
      if (!hurried || news.what === 'morning') soundNews(news, speed <= LOUDEST_SPEED);
    });
    document.addEventListener('visibilitychange', () => document.hidden && keeper.save(), { signal });
    addEventListener('pagehide', () => keeper.save(), { signal });
    return () => {
      stop.abort();
      leave();
      keeper.close();
      useNotices.setState({ notices: [] });
    };
  }, []);
  useFrames(window);
}

export function useHeldClock(): void {
  useEffect(() => {
    keeper.held = true;
    return () => void (keeper.held = false);
  }, []);
}

export function useMusic(name: keyof typeof MUSIC): void {
  useEffect(() => playOwnMusic(MUSIC[name]), [name]);
}

/** Give the result to the element that should hold the canvas. */
export function useEasel(picture: Picture): RefObject<HTMLDivElement | null> {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const stop = new AbortController();
    if (host.current) void runEasel(host.current, picture, stop.signal);
    return () => stop.abort();
  }, [picture]);
  return host;
}
