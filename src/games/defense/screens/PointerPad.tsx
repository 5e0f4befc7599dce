import { useEffect, useRef, type ReactElement } from 'react';
import { noteDevice } from '../../../platform/input/device';
import { isFinger } from '../../../platform/input/pointer';
import { STAGE } from '../../../platform/viewport';
import { liveRun } from '../play/runs';
import type { Steering } from '../play/Steering';
import type { Spot } from '../rules/entities';
import { useDefense } from '../store';
import { chooseNextDish, takeChosenDish } from './hud/chosenDish';
import { useText } from './text';

/** In CSS pixels. A mouse that is only bumped does not take the vendor from the keys. */
const LEAST_MOVE = 16;
/** A trackpad sends many wheel events for one flick. */
const WHEEL_GAP_MS = 160;
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

const steering = (): Steering | undefined => liveRun()?.steering;

function inStreet({ clientX, clientY }: MouseEvent): Spot {
  const { left, top, width } = document.querySelector('.stage > canvas')!.getBoundingClientRect();
  const zoom = STAGE.width / width;
  return { x: (clientX - left) * zoom, y: (clientY - top) * zoom };
}

function listenToMouse(pad: HTMLElement, signal: AbortSignal): void {
  let restedAt: Spot | undefined;
  let wheeledAt = -Infinity;
  const lead = (event: PointerEvent): void => {
    if (isFinger(event)) return;
    restedAt ??= { x: event.clientX, y: event.clientY };
    const moved = Math.hypot(event.clientX - restedAt.x, event.clientY - restedAt.y) >= LEAST_MOVE;
    if (!moved && !steering()?.isLeading) return;
    restedAt = { x: event.clientX, y: event.clientY };
    noteDevice('mouse');
    steering()?.walkTo(inStreet(event));
  };
  // Pointer events tell of only the first button that goes down.
  const press = ({ button }: MouseEvent): void => {
    const live = liveRun();
    if (button === RIGHT_BUTTON) live?.controls.clickAct('special');
    if (button !== LEFT_BUTTON) return;
    const dish = takeChosenDish();
    if (dish) live?.controls.click(dish);
    live?.steering.setFiring(true);
  };
  const wheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    // It would scroll the page that frames the game.
    event.preventDefault();
    if (event.timeStamp - wheeledAt < WHEEL_GAP_MS || event.deltaY === 0) return;
    wheeledAt = event.timeStamp;
    chooseNextDish(Math.sign(event.deltaY));
  };
  const leave = (event: PointerEvent): void => {
    if (!isFinger(event) && (event.relatedTarget as Element | null)?.closest('.hud')) steering()?.takeBack();
  };
  pad.addEventListener('pointermove', lead, { signal });
  pad.addEventListener('pointerleave', leave, { signal });
  pad.addEventListener('mousedown', press, { signal });
  pad.addEventListener('wheel', wheel, { signal, passive: false });
  addEventListener('mouseup', ({ button }) => button === LEFT_BUTTON && steering()?.setFiring(false), {
    signal,
  });
}

function listenToFingers(pad: HTMLElement, signal: AbortSignal): void {
  let finger: { id: number; at: Spot } | undefined;
  const drag = (event: PointerEvent): void => {
    if (!isFinger(event) || event.buttons === 0 || (finger && finger.id !== event.pointerId)) return;
    const at = inStreet(event);
    if (finger) steering()?.dragBy({ x: at.x - finger.at.x, y: at.y - finger.at.y });
    // A new drag starts from where he is.
    else steering()?.letGo();
    finger = { id: event.pointerId, at };
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (finger?.id === pointerId) finger = undefined;
  };
  pad.addEventListener('pointerdown', drag, { signal });
  pad.addEventListener('pointermove', drag, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  // This keeps a tap from being sent again as a click, and iOS from magnifying a long press.
  pad.addEventListener('touchstart', (event) => event.preventDefault(), { signal, passive: false });
}

/** Lies under the HUDs, and takes the mouse and the fingers while the run is being played. */
export function PointerPad(): ReactElement {
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const playing = useDefense(({ phase }) => phase === 'playing');
  useEffect(() => {
    if (!playing) return undefined;
    const stop = new AbortController();
    listenToMouse(ref.current!, stop.signal);
    listenToFingers(ref.current!, stop.signal);
    addEventListener('contextmenu', (event) => event.preventDefault(), {
      signal: stop.signal,
      capture: true,
    });
    return () => {
      stop.abort();
      steering()?.letGo();
      steering()?.setFiring(false);
      takeChosenDish();
    };
  }, [playing]);
  return (
    <div ref={ref} className="pointer-pad">
      <p className="drag-cue">{t('touch.move')}</p>
    </div>
  );
}
