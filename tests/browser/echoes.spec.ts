import { REST_MS } from '../../src/ui/echoes';
import { draftOf } from '../games/inn/inns';
import { reading, readOn } from '../games/inn/tales';
import { CORE, expect, test } from './game';
import { storeGarden } from './garden';
import { entry, openPanel, savedInn, settled, visit } from './innVisit';
import { button, dialog, endWave, openHeld } from './situations';

test.use({
  contextOptions: { reducedMotion: 'reduce', hasTouch: true },
  viewport: { width: 640, height: 360 },
});

/** Input that bears its own times, so that a busy machine cannot stretch a gap. Gaps are in ms. */
async function hastyHands(page) {
  const devTools = await page.context().newCDPSession(page);
  const each = async (gaps, press) => {
    await page.waitForTimeout(REST_MS.beat);
    let time = Date.now();
    for (const [index, gap] of [0, ...gaps].entries()) {
      time += gap;
      await page.waitForTimeout(Math.max(0, time - Date.now()));
      await press(time / 1000, index);
    }
  };
  return {
    /** `counted`: the system takes them for one multiple click. */
    click: async (control, gaps, { counted = false } = {}) => {
      const { x, y } = 'x' in control ? control : await centreOf(control);
      await each(gaps, async (timestamp, index) => {
        const event = { x, y, timestamp, button: 'left', clickCount: counted ? index + 1 : 1 };
        for (const type of ['mousePressed', 'mouseReleased'])
          await devTools.send('Input.dispatchMouseEvent', { type, ...event });
      });
    },
    tap: async (control, gaps) => {
      const { x, y } = await centreOf(control);
      await each(gaps, async (timestamp, index) => {
        const touchPoints = [{ x: x + 3 * index, y }];
        await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
        await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      });
    },
    key: (code, gaps) =>
      each(gaps, async (timestamp) => {
        const text = { Enter: '\r', Space: ' ' }[code] ?? code.at(-1);
        const key = code === 'Enter' ? code : text;
        const event = { code, key, timestamp, windowsVirtualKeyCode: text.charCodeAt(0) };
        await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
        await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
      }),
  };
}

async function centreOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const MASH = [120, 200, 90, 450, 150];

for (const { way, haste, tags = {} } of [
  {
    way: 'a double click',
    haste: (hands, control) => hands.click(control, [120], { counted: true }),
    tags: CORE,
  },
  { way: 'a slow double click', haste: (hands, control) => hands.click(control, [700], { counted: true }) },
  { way: 'a double tap', haste: (hands, control) => hands.tap(control, [150]) },
  { way: 'a mashed Enter', haste: (hands) => hands.key('Enter', MASH) },
  { way: 'a mashed Space', haste: (hands) => hands.key('Space', MASH) },
]) {
  test(`${way} does not answer its own question, and a slow press does`, tags, async ({ page, game }) => {
    await openHeld(game);
    await game.scenario({ wave: 3 });
    await page.keyboard.press('Escape');
    await button(page, 'Restart').focus();
    const hands = await hastyHands(page);
    await haste(hands, button(page, 'Restart'));
    await expect(button(page, 'End this run?')).toBeVisible();
    expect((await game.snapshot()).wave).toBe(3);
    await hands.click(button(page, 'End this run?'), []);
    await expect(dialog(page, 'Paused')).toBeHidden();
    expect((await game.snapshot()).wave).toBe(1);
  });
}

test('a card that opens under a clicking pointer is not taken', async ({ page, game }) => {
  await openHeld(game);
  await endWave(game);
  const { x, y } = await centreOf(page.locator('.picker .card').first());
  await game.scenario({});
  await page.mouse.click(x, y);
  await page.waitForTimeout(REST_MS.beat);
  // The click bears the time at which the cards came.
  await endWave(game);
  const timestamp = Date.now() / 1000;
  await page.locator('.picker').waitFor();
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'])
    await devTools.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount: 1 });
  expect((await game.snapshot()).phase).toBe('picking');
});

test('a double click buys one level, while Next morning takes every click', async ({ page, game }) => {
  await visit(page, game, settled({ gold: 50_000 }));
  const hands = await hastyHands(page);
  await openPanel(page, 'Build');
  await hands.click(entry(page, 'Kitchen').getByRole('button'), [120], { counted: true });
  await hands.click(button(page, 'Next morning'), [100, 100], { counted: true });
  await expect(page.locator('.inn-top')).toContainText('Year 1, 1/4');
  await expect.poll(async () => (await savedInn(page)).levels.kitchen).toBe(2);
});

test('steady clicks through a story pick no choice', async ({ page, game }) => {
  const inn = reading('opening');
  const atChoice = readOn(draftOf(inn));
  const { reading: place } = atChoice.tales;
  await visit(page, game, {
    ...inn,
    tales: { ...atChoice.tales, reading: { ...place, line: place.line - 1 } },
  });
  await page.locator('.inn-next').waitFor();
  const hands = await hastyHands(page);
  const spot = { x: 180, y: 240 };
  await hands.click(spot, [700, 700, 700]);
  const choices = page.locator('.inn-choices');
  await expect(choices).toBeVisible();
  await hands.click(spot, []);
  await expect(choices).toBeHidden();
});

test('Enter twice on Rest destroys nothing, and a digit twice plays one card', async ({ page, game }) => {
  await game.open('?debug&seed=27#/cards');
  await button(page, 'New game').click();
  const hands = await hastyHands(page);
  await page.locator('.go-rest').focus();
  await hands.key('Enter', [120]);
  await expect(button(page, 'Finish resting')).toBeFocused();
  await expect(page.locator('.held')).toHaveCount(6);

  await page.keyboard.press('KeyZ');
  await page.locator('.go-dungeon').click();
  const first = await page.locator('.held .face-name').first().textContent();
  await hands.key('Digit1', [120, 120, 120]);
  await expect(page.locator('.slotted .face-name')).toHaveText([first]);
});

test('Enter twice on Harvest starts no run, and the focus passes on', async ({ page, game }) => {
  await storeGarden(page, { shown: 150 });
  await openHeld(game, '?debug#/sprout');
  await expect(button(page, 'Harvest')).toBeFocused();
  await (await hastyHands(page)).key('Enter', [120]);
  await expect(button(page, 'Harvest')).toBeHidden();
  await expect(button(page, 'Play for water')).toBeFocused();
});

test('an arrow and Enter straight after Enter are not held up', async ({ page, game }) => {
  await openHeld(game, '?debug#/');
  await button(page, 'Almanac').focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) {
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(button(page, 'Dishes')).toHaveAttribute('aria-pressed', 'true');
});
