import { EventQueue } from '../../kernel/EventQueue';
import { noteDevice } from './device';

/** The standard mapping, in button order. The left stick counts as the four directions. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS up down left right'.split(' ') as PadButton[];
export type PadDirection = 'up' | 'down' | 'left' | 'right';
export type PadButton =
  PadDirection | ('A' | 'B' | 'X' | 'Y') | ('LB' | 'RB' | 'LT' | 'RT') | ('Back' | 'Start' | 'LS' | 'RS');

const DEAD_ZONE = 0.35;
/** sin 22.5°: cuts the stick's circle into eight equal slices. */
const DIAGONAL = 0.383;
const LOOK_FOR_PADS_MS = 150;
const REPEAT = { afterMs: 380, everyMs: 110 };

export const heldButtons = new Set<PadButton>();
/** Buttons that went down since the reader last cleared this. */
export const pressedButtons = new Set<PadButton>();
export const padEvents = new EventQueue<{ press: PadButton; repeat: PadButton; unplugged: null }>();

let padsSeen = 0;
let nextRepeatAt = 0;

function buttonsDown(pad: Gamepad): PadButton[] {
  const down = BUTTONS.filter((_, index) => pad.buttons[index]?.pressed);
  const [x = 0, y = 0] = pad.axes;
  const tilt = Math.hypot(x, y);
  if (tilt < DEAD_ZONE) return down;
  if (Math.abs(x) > tilt * DIAGONAL) down.push(x < 0 ? 'left' : 'right');
  if (Math.abs(y) > tilt * DIAGONAL) down.push(y < 0 ? 'up' : 'down');
  return down;
}

/** Pads send no events for buttons: they have to be asked. */
export function pollPads(): void {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.connected === true);
  if (pads.length === 0 && padsSeen === 0) return;
  const down = new Set(pads.flatMap(buttonsDown));
  const fresh = [...down].filter((button) => !heldButtons.has(button));
  heldButtons.clear();
  for (const button of down) heldButtons.add(button);

  if (pads.length < padsSeen) {
    noteDevice('keyboard');
    padEvents.publish('unplugged', null);
  }
  padsSeen = pads.length;

  const now = performance.now();
  for (const button of fresh) {
    noteDevice('pad');
    nextRepeatAt = now + REPEAT.afterMs;
    pressedButtons.add(button);
    padEvents.publish('press', button);
  }
  if (now < nextRepeatAt) return;
  nextRepeatAt = now + REPEAT.everyMs;
  for (const button of down) padEvents.publish('repeat', button);
}

/** Asks every frame while there is a pad, and only now and then while there is none. */
export function watchPads(): void {
  pollPads();
  if (padsSeen > 0) requestAnimationFrame(watchPads);
  else setTimeout(watchPads, LOOK_FOR_PADS_MS);
}
