import { readFileSync } from 'node:fs';
import { CORE, expect, test } from './game';
import {
  button,
  chooseFile,
  dialog,
  download,
  fight,
  lose,
  openHeld,
  press,
  reloadedBy,
  SAVE_KEY,
  store,
  storedSave,
  storedText,
  takeFirstOffer,
  V1_FILE,
} from './player';

const V1 = readFileSync(V1_FILE, 'utf8');
const warning = (page) => page.getByRole('alert');

test(
  'a reload or a closed tab reopens the run paused, with the same offers and draws',
  CORE,
  async ({ page, context, site }) => {
    const game = await openHeld(page, site.url);
    const midWave = await fight(page, 120);
    await reloadedBy(page, () => page.reload());
    expect(await game.snapshot()).toEqual({ ...midWave, phase: 'paused' });

    await press(page, 'Resume');
    const picking = await fight(page);
    expect(picking.offers).toHaveLength(2);
    const atThePicker = await storedText(page);
    await takeFirstOffer(page);
    const nextWave = await game.step(300);
    expect(nextWave.enemies).not.toEqual([]);
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

    const tab = await context.newPage();
    const reopened = await openHeld(tab, site.url, '?debug#/defense');
    expect(await reopened.snapshot()).toEqual({ ...nextWave, phase: 'paused' });

    await store(tab, site.url, { [SAVE_KEY]: atThePicker });
    await openHeld(tab, site.url);
    expect(await reopened.snapshot()).toEqual(picking);
    await takeFirstOffer(tab);
    expect(await reopened.step(300)).toEqual(nextWave);
  },
);

test('a page that dies without warning is at most 2 s behind', async ({ page, context, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    for (const type of ['pagehide', 'visibilitychange', 'blur']) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const game = await openHeld(page, site.url);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let halfSeconds = 0; halfSeconds < 11; halfSeconds++) {
    await page.clock.runFor(500);
    await game.step(30);
  }
  const last = await game.snapshot();
  await page.close();

  await context.clock.resume();
  const reopened = await (await openHeld(await context.newPage(), site.url)).snapshot();
  expect(reopened.phase).toBe('paused');
  expect(last.tick - reopened.tick).toBeGreaterThan(0);
  expect(last.tick - reopened.tick).toBeLessThanOrEqual(120);
});

const BROKEN_STORAGE = {
  full: () => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, play goes on with a warning and export`, async ({ page, site }) => {
    await page.addInitScript(breakStorage);
    await openHeld(page, site.url);
    await fight(page);
    await expect(warning(page)).toContainText('Storage is full or blocked');
    await takeFirstOffer(page);
    const { text } = await download(page, 'Export save');
    expect(JSON.parse(text).defense.unfinished).toMatchObject([{ seed: 7, wave: 2 }]);
  });
}

test('two tabs keep each other’s runs', async ({ page, context, site }) => {
  await openHeld(page, site.url);
  const other = await context.newPage();
  await openHeld(other, site.url, '?debug&seed=8#/defense');
  await fight(other);
  await page.bringToFront();
  await lose(page);
  await other.bringToFront();
  await takeFirstOffer(other);

  await expect
    .poll(async () => (await storedSave(page)).defense)
    .toMatchObject({ history: [{ seed: 7, ended: true }], unfinished: [{ seed: 8, wave: 2 }] });
});

test(
  'an import shows a preview and has a way back; a bad file changes nothing',
  CORE,
  async ({ page, site }) => {
    await openHeld(page, site.url, '?debug#/');
    await press(page, 'Settings');
    await page.getByLabel('Your stall’s name').fill('Old stall');
    await press(page, 'Save data');
    const before = await storedText(page);

    for (const [content, cause] of [
      ['', 'is empty'],
      [V1.slice(0, 900), 'cut short'],
      [V1 + V1, 'pasted twice'],
      ['{"hello":1}', 'not a Night Market Defense save'],
      [V1.replace('"version":1', '"version":99'), 'newer version'],
      [V1.padEnd(5_000_001), 'over the 5 MB limit'],
    ]) {
      await chooseFile(page, 'Import save', content);
      await expect(warning(page)).toContainText(cause);
    }
    await chooseFile(page, 'Import save', V1);
    await expect(page.getByRole('cell')).toHaveText([
      'Old stall',
      '客棧🍜 <b>Mei</b>',
      '0',
      '6',
      '0',
      '3',
      '0',
      '0',
      '0',
      '0',
      '0',
      '0',
      '0',
      '0',
      'None',
      'Wave 3',
    ]);
    await press(page, 'Cancel');
    expect(await storedText(page)).toBe(before);

    await chooseFile(page, 'Import save', V1);
    await press(page, 'Replace');
    const exported = await download(page, 'Export save');
    expect(exported.name).toMatch(/^night-market-save-\d{4}-\d\d-\d\d\.json$/);
    expect(JSON.parse(exported.text)).toMatchObject({ ...JSON.parse(V1), version: 6 });

    await reloadedBy(page, () => page.reload());
    await expect(button(page, 'Continue wave 3')).toBeVisible();
    await press(page, 'Settings', 'Save data', 'Go back to the previous save', 'Replace');
    expect(await storedText(page)).toBe(before);
  },
);

test('a damaged save gives way to its last good copy, and can be exported', async ({ page, site }) => {
  const damaged = V1.slice(0, 2000);
  await store(page, site.url, { [SAVE_KEY]: damaged, 'night-market:save:last-good': V1 });
  const game = await openHeld(page, site.url, '?debug#/defense');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await game.snapshot()).toMatchObject({ wave: 3, tick: 1289 });
  await expect(warning(page)).toContainText('last good copy');
  expect((await download(page, 'Export the unreadable save')).text).toBe(damaged);
});

test('a save from a newer version is never overwritten', async ({ page, site }) => {
  const newer = V1.replace('"version":1', '"version":99');
  await store(page, site.url, { [SAVE_KEY]: newer });
  await openHeld(page, site.url);
  await expect(warning(page)).toContainText('newer version');
  await lose(page);
  expect(await storedText(page)).toBe(newer);
});
