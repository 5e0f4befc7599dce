import { nightExpertBot } from '../../src/games/defense/bots/night/expert';
import { scoreOf, snapshotOf } from '../../src/games/defense/rules/snapshot';
import { recordNight } from '../games/defense/replay/recordings';
import { CORE, expect, test } from './game';
import { button, dialog, fight, lose, openHeld, press, reloadedBy } from './player';
import { storedSave } from './storage';
import { savedRun, storeSave } from './situations';

const LOBBY = '?debug&seed=7#/masks';

test('a night is chosen, played, reopened, lost and watched, by keyboard', CORE, async ({ page, site }) => {
  const game = await openHeld(page, site.url, '?debug&seed=7#/');
  await button(page, 'Mask Night').press('Enter');
  await button(page, 'Zhong Kui (locked)').press('Enter');
  await expect(button(page, 'Wear it and start')).toBeDisabled();
  await expect(page.getByText('To earn it: Hold out until dawn.')).toBeVisible();
  await button(page, 'Tiger Lord').press('Enter');
  await button(page, 'Wear it and start').press('Enter');
  expect((await game.step(180)).enemies).not.toEqual([]);

  await page.keyboard.press('Space');
  expect((await game.step(5)).ammo).toBe(9);
  await page.keyboard.press('KeyR');
  expect([(await game.step(5)).ammo, (await game.step(45)).ammo]).toEqual([0, 10]);
  await page.keyboard.press('KeyE');
  expect((await game.step(1)).night).toMatchObject({ mask: 'tiger', charge: 0 });

  const { offers } = await fight(page);
  await button(page, 'Reroll (3 left)').press('Enter');
  const rerolled = await game.snapshot();
  expect(new Set([...offers, ...rerolled.offers]).size).toBe(6);
  await expect(page.locator('.card').first()).toBeFocused();
  await reloadedBy(page, () => page.reload());
  expect(await game.snapshot()).toEqual(rerolled);

  await lose(page);
  const end = await game.snapshot();
  expect((await storedSave(page)).defense.records[2].tiger.best.score.kills).toBe(end.kills);
  await press(page, 'Watch');
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  expect(await game.step(30_000)).toEqual(end);
});

test('dawn opens a mask and a difficulty, and the night can go on', async ({ page, site }) => {
  const setup = { mask: 'tiger', difficulty: 1, day: null };
  const { run, code } = recordNight(nightExpertBot('cannon'), 7, setup, ({ phase }) => phase === 'dawn');
  await storeSave(page, { unfinished: [savedRun({ ended: false, score: scoreOf(run), replay: code })] });
  const game = await openHeld(page, site.url, LOBBY);
  expect(await game.snapshot()).toEqual(snapshotOf(run));
  await expect(dialog(page, 'Dawn!')).toBeVisible();
  await press(page, 'Stay open');
  await page.locator('.picker .card').first().click();
  await expect(page.getByRole('heading', { name: 'Wave 16' })).toBeVisible();

  await page.keyboard.press('Escape');
  await press(page, 'Save and change mask');
  await expect.poll(async () => (await storedSave(page)).defense.unfinished).toMatchObject([{ wave: 16 }]);
  await press(page, 'Zhong Kui', 'Mild', 'Wear it and start');
  expect((await game.snapshot()).night).toMatchObject({ mask: 'zhongKui', difficulty: 2 });
});

test('the daily night follows the UTC date in every time zone', async ({ browser, site }) => {
  const nightAt = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    const game = await openHeld(page, site.url, '?debug#/masks');
    await press(page, 'Daily night');
    const night = await game.step(600);
    await page.close();
    return night;
  };
  const taipei = await nightAt('Asia/Taipei', '2027-03-01T23:59:00Z');
  expect(await nightAt('America/Los_Angeles', '2027-03-01T00:01:00Z')).toEqual(taipei);
  expect((await nightAt('Asia/Taipei', '2027-03-02T00:01:00Z')).night.mask).not.toBe(taipei.night.mask);
});
