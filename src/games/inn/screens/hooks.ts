import { useEffect, useRef, type RefObject } from 'react';
import { playOwnMusic } from '../../../platform/audio';
import { reportFault } from '../../../platform/faults';
import { useOpenDialog } from '../../../ui/Modal';
import { NOTICES } from '../content/text/house';
import { openMonth } from '../rules/chronicle';
import { isFact } from '../rules/moments';
import { runEasel, type Picture } from '../scene/easel';
import { MUSIC, soundNews } from '../scene/sound';
import type { Inn } from '../state';
import type { Fact } from '../state/chronicle';
import { keeper, useView } from '../store';
import { showBlow } from './scenes/blows';
import { notify, useNotices } from './notices';
import { noticeOf } from './wording';

export const LOUDEST_SPEED = 5;
/** The player has just done these, or has a call for them. */
const UNANNOUNCED: Fact['what'][] = ['told', 'setOut', 'requested'];
/** These are over by the time that a hurried stretch is. */
const FLEETING: Fact['what'][] = ['vipCame', 'left'];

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

/** A month's card comes up by itself only at a slow pace, and never over anything else. */
function announce(inn: Inn, fact: Fact, hurried: boolean): void {
  const { what } = fact;
  if (UNANNOUNCED.includes(what) || (hurried && FLEETING.includes(what))) return;
  const isAtLeisure = !hurried && keeper.store.getState().speed <= LOUDEST_SPEED;
  if (
    what === 'monthClosed' &&
    isAtLeisure &&
    !useOpenDialog.getState().dialog &&
    !document.querySelector('.inn-compact')
  )
    useView.setState({ card: openMonth(inn) - 1 });
  const notice = noticeOf(inn, fact);
  if (notice) notify(notice);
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
      if (keeper.inn && !before && isFact(news)) announce(keeper.inn, news, hurried);
      if (!hurried || news.what === 'morning') soundNews(news, speed <= LOUDEST_SPEED);
    });
    const stopWaiting = keeper.events.subscribe('waited', () =>
      notify({ text: NOTICES.fightWaited, icon: 'icon/time' }),
    );
    document.addEventListener('visibilitychange', () => document.hidden && keeper.save(), { signal });
    addEventListener('pagehide', () => keeper.save(), { signal });
    return () => {
      stop.abort();
      leave();
      stopWaiting();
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
