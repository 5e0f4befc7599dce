import { expect, test } from './game';
import { button, dialog } from './situations';
import { misfits, tooSmall } from './textFit';

test.use({
  contextOptions: { reducedMotion: 'reduce' },
  hasTouch: true,
  viewport: { width: 844, height: 390 },
});

const cardIn = (page, area, name) => page.locator(`${area} > button:has(.face-name:text-is("${name}"))`);

/** Rests first, or the tap could be taken for an echo of the last one. */
async function tap(control) {
  await control.waitFor();
  await control.page().waitForTimeout(400);
  await control.tap();
}

async function drag(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const share of [0.3, 0.6, 1]) {
    const point = { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await expect(page.locator('.carried')).toBeVisible();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Only the dialog is measured: the table behind it is small on a phone. */
async function expectLegible(page) {
  const showTable = (visibility) =>
    page.locator('.card-table').evaluate(({ style }, value) => void (style.visibility = value), visibility);
  await showTable('hidden');
  expect(await page.evaluate(tooSmall, { targets: true })).toEqual([]);
  expect(await page.evaluate(misfits)).toEqual([]);
  await showTable('');
}

test('a turn of cards is played by touch alone on a phone, and small things open large', async ({
  page,
  game,
}) => {
  test.slow();
  await game.open('?debug&seed=27#/cards');
  await tap(button(page, 'New game'));
  await tap(page.locator('.go-dungeon'));

  await tap(cardIn(page, '.held', 'Regular').first());
  await expect(dialog(page, 'Regular')).toContainText('Strength');
  expect((await page.locator('.close-up .face').boundingBox()).height).toBeGreaterThan(200);
  await expectLegible(page);
  await tap(button(page, 'Put in its slot'));
  await drag(page, cardIn(page, '.held', 'Spear'), page.locator('.for-arms'));
  await expect(page.locator('.slotted .face-name')).toHaveText(['Regular', 'Spear']);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await tap(button(page, 'Best loadout'));
  await tap(page.locator('.status-bar .magnifier'));
  await expect(dialog(page, 'Turn 1')).toContainText('a win');
  await expectLegible(page);
  await tap(button(page, 'Back'));

  await tap(button(page, 'Fight!'));
  await expect(page.locator('.escape')).toHaveText('Nothing escapes this turn.');
  await tap(button(page, 'Leave the dungeon'));
  await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
});
