import { setTimeout as sleep } from 'node:timers/promises';
import { REST_MS } from '../../src/ui/echoes';
import { REACH } from '../../src/ui/guardPresses';

const MARGIN_MS = 20;
const CONFIRMS = /^(Enter|NumpadEnter|Space)$/;

/** For each page: when it was last pressed, and its latest key. */
const latest = new WeakMap();

/** Runs in the page. Says which of the rests a press on this element needs, if any. */
function restFor(element, { byPointer, reach }) {
  const controlOf = (part) => part.closest('button, a, label') ?? part;
  if (!window.pressed) {
    window.pressed = {};
    addEventListener('pointerdown', ({ x, y }) => Object.assign(window.pressed, { x, y }), true);
  }
  const control = controlOf(element);
  const { x, y, control: before } = window.pressed;
  window.pressed.control = control;
  if (byPointer) control.scrollIntoViewIfNeeded();
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const under = x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;
  if (byPointer && !under && control !== before) return null;
  if (control.matches('[data-repeats], label, input')) return control === before ? null : 'usual';
  if (before?.matches('[data-repeats]')) return 'beat';
  return control.matches('[data-asking]') ? 'answer' : 'usual';
}

async function beforeClick(locator) {
  const rest = await locator.evaluate(restFor, { byPointer: true, reach: REACH.mouse });
  // In full, since the control may have only just appeared.
  if (rest) await sleep(REST_MS[rest] + MARGIN_MS);
}

async function beforeKey(page, key, locator?) {
  const { at, key: before } = latest.get(page) ?? { at: 0 };
  let rest = null;
  if (CONFIRMS.test(key)) {
    const focused = locator ?? (await page.evaluateHandle(() => document.activeElement));
    const needed = await focused.evaluate(restFor, {});
    if (!before || CONFIRMS.test(before)) rest = needed;
  } else if (key === before && key.startsWith('Digit')) rest = 'usual';
  if (rest) await sleep(Math.max(0, at + REST_MS[rest] + MARGIN_MS - Date.now()));
}

function wrap(prototype, method, pageOf, pause) {
  const act = prototype[method];
  prototype[method] = async function (...given) {
    await pause(this, ...given);
    await act.apply(this, given);
    latest.set(pageOf(this), { at: Date.now(), key: method === 'press' ? given[0] : undefined });
  };
}

/**
 * The game ignores a press that follows another too soon in the same place. This makes `click`, `check` and `press`
 * wait as a person would, on every page, and only then. To be hasty on purpose, use `page.mouse`, `dblclick`, or
 * `keyboard.down` and `up`.
 */
export function paceLikeAPerson(anyPage) {
  const locators = Object.getPrototypeOf(anyPage.locator('body'));
  for (const method of ['click', 'check', 'uncheck']) wrap(locators, method, (it) => it.page(), beforeClick);
  wrap(
    locators,
    'press',
    (it) => it.page(),
    (it, key) => beforeKey(it.page(), key, it),
  );
  // A keyboard does not tell whose it is, so its page is looked for.
  const browser = anyPage.context().browser();
  const pageOf = (keyboard) =>
    browser
      .contexts()
      .flatMap((context) => context.pages())
      .find((page) => page.keyboard === keyboard);
  wrap(Object.getPrototypeOf(anyPage.keyboard), 'press', pageOf, (it, key) => beforeKey(pageOf(it), key));
}
