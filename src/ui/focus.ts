import type { PadDirection } from '../platform/input/gamepad';

const STEPS: Record<PadDirection, readonly [x: number, y: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** Straying from the direction of travel counts this many times more than distance along it. */
const SIDEWAYS_COST = 4;
/** Up and down, it costs at most this share of the menu's height, so that rows off to one side are not skipped. */
const MOST_DETOUR = 0.2;

export function controlsIn(menu: HTMLElement): HTMLElement[] {
  const selector =
    ':is(button, a[href], input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"], [hidden])';
  return [...menu.querySelectorAll<HTMLElement>(selector)].filter((control) => !control.closest('[inert]'));
}

/** A control stands for its whole row, so that a switch on the right is "below" a slider on the left. A picture stands for its label. */
function areaOf(control: HTMLElement): DOMRect {
  return (
    control.closest('label.row') ??
    control.querySelector('[data-label]') ??
    control
  ).getBoundingClientRect();
}

function gap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, otherFrom - to, from - otherTo);
}

export function neighbourOf(
  menu: HTMLElement,
  from: HTMLElement,
  direction: PadDirection,
): HTMLElement | null {
  const [stepX, stepY] = STEPS[direction];
  const a = areaOf(from);
  const menuBox = menu.getBoundingClientRect();
  const mostDetour = stepX ? Infinity : menuBox.height * MOST_DETOUR;
  let [best, leastCost]: [HTMLElement | null, number] = [null, Infinity];
  for (const control of controlsIn(menu)) {
    const b = areaOf(control);
    const [dx, dy] = [(b.left + b.right - a.left - a.right) / 2, (b.top + b.bottom - a.top - a.bottom) / 2];
    const along = dx * stepX + dy * stepY;
    if (along <= (stepX ? a.width : a.height) / 2) continue;
    const sideways = stepX ? gap(a.top, a.bottom, b.top, b.bottom) : gap(a.left, a.right, b.left, b.right);
    // Left and right keep to the row while it has more.
    const offRow = stepX && sideways > 0 ? menuBox.width : 0;
    const cost =
      offRow + along + Math.min(sideways * SIDEWAYS_COST, mostDetour) + Math.abs(stepX ? dy : dx) / 100;
    if (cost < leastCost) [best, leastCost] = [control, cost];
  }
  return best;
}

/** Scrolls a panel's text, if there is more that way and the focus would only jump over it. */
export function scrollText(menu: HTMLElement, direction: PadDirection, next: HTMLElement | null): boolean {
  const [, stepY] = STEPS[direction];
  const box = [...menu.querySelectorAll('.panel-body, .panel-body > .scrolls')].find((each) => {
    const more = stepY > 0 ? each.scrollHeight - each.clientHeight - each.scrollTop : each.scrollTop;
    return stepY !== 0 && more > 1 && getComputedStyle(each).overflowY === 'auto' && !each.contains(next);
  });
  box?.scrollBy(0, (stepY * box.clientHeight) / 2);
  return box !== undefined;
}

/** Moves a slider by one step, the way an arrow key would. */
export function nudge(slider: HTMLInputElement, direction: 'left' | 'right'): void {
  if (direction === 'left') slider.stepDown();
  else slider.stepUp();
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}
