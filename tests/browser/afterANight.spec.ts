import { CORE, expect, gameOn, test } from './game';
import { expertsNight, openLobby, SAVED_NIGHT_ROUTE, storeNightSave } from './nights';
import { button, dialog, download, fight, lose, openHeld, press, ready, reloadedBy } from './player';
import { storedSave } from './storage';

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test(
  'a night is shared, and raced on a second, empty profile',
  CORE,
  async ({ page, context, browser, site }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const { run, saved } = expertsNight(({ phase }) => phase === 'dawn', 'zhongKui');
    await storeNightSave(page, { unfinished: [saved], settings: { stallName: '<b>阿美</b>🍜' } });
    await openHeld(page, site.url, SAVED_NIGHT_ROUTE);
    await press(page, 'Close the stall', 'Share');
    await expect(page.getByText('Paste it in a chat')).toBeVisible();
    const lines = (await copied(page)).split('\n');
    const link = lines.at(-1);
    expect(lines[1]).toBe('Zhong Kui · No spice · Saw dawn');
    expect(link.length).toBeLessThan(200);

    await press(page, 'Copy link');
    await expect(page.getByText('Discord takes only 2,000')).toBeVisible();
    const file = await download(page, 'Save it as a file');
    expect(await copied(page)).toBe(`${site.url}#/replay/${file.text.trim()}`);

    const profile = await browser.newContext();
    const friend = await profile.newPage();
    await friend.goto(link.replace('#', '?debug#'));
    await ready(friend);
    const game = gameOn(friend, site.url);
    const takings = saved.score.service.takings.toLocaleString('en');
    await expect(dialog(friend, 'A friend’s night')).toContainText(
      `<b>阿美</b>🍜 claims takings of${takings}`,
    );
    await friend.keyboard.press('Enter');
    await expect(friend.getByRole('heading', { name: 'Wave 1/15' })).toBeVisible();
    const { night } = await game.snapshot();
    expect([night.mask, night.locked]).toEqual(['zhongKui', undefined]);

    await fight(friend);
    const race = friend.getByRole('group', { name: 'The race after wave 1' });
    await expect(race).toContainText(`Your friend (claimed)${saved.score.night.byWave[0]}`);
    await expect
      .poll(async () => (await storedSave(friend)).defense.unfinished)
      .toMatchObject([{ seed: run.seed }]);
    await reloadedBy(friend, () => friend.reload());
    await expect(race).toBeVisible();
    await lose(friend);
    await expect(friend.getByText(`<b>阿美</b>🍜’s claim of ${takings} stands`)).toBeVisible();

    await press(friend, 'Play again');
    expect((await game.snapshot()).night).toMatchObject({
      mask: 'prince',
      locked: expect.arrayContaining(['grocer']),
    });

    await friend.goto(link.replace('#', '?debug#').slice(0, -9));
    await expect(friend.getByRole('alert')).toContainText('damaged or cut short');
    await profile.close();
  },
);

test('a challenge night is chosen by keys, and played again as itself', async ({ page, game }) => {
  await openLobby(page, game);
  await button(page, 'Challenges').press('Enter');
  await expect(page.getByRole('button', { name: /^Statues/ })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const opening = await game.step(120);
  expect(opening).toMatchObject({ ammo: 3, night: { challenge: 'threeRounds', mask: 'tiger' } });
  await lose(page);
  await press(page, 'Play again');
  expect(await game.step(120)).toEqual(opening);
});

test('after midnight the results offer the new daily, and the days run on', async ({ page, game }) => {
  await page.clock.setFixedTime('2027-03-01T23:59:00Z');
  await openLobby(page, game);
  await press(page, 'Daily night');
  const { night } = await fight(page);
  await lose(page);
  await expect(button(page, 'Play again')).toBeVisible();
  await page.clock.setFixedTime('2027-03-02T00:01:00Z');
  await press(page, 'Play the new daily');
  expect((await fight(page)).night.day).toBe(night.day + 1);
  await lose(page);
  await press(page, 'Change mask');
  await expect(page.getByText('2 days running')).toBeVisible();
});
