import { readFileSync } from 'node:fs';
import { saveWithInn } from '../../src/tools/film/stagedSave';
import { asVersion7 } from '../app/asVersion7';
import { CORE, expect, test } from './game';
import { settled } from './innVisit';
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
  takeFirstOffer,
} from './player';
import {
  fixture,
  refuseWrites,
  SAVE_KEY,
  store,
  storeRecord,
  storedSave,
  storedText,
  V1_FILE,
} from './storage';

const V1 = readFileSync(V1_FILE, 'utf8');
const V2 = JSON.stringify(fixture(2));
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
  full: refuseWrites,
  blocked: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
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

test('two slowed tabs that write at once lose no write', async ({ page, context, site }) => {
  const other = await context.newPage();
  await store(page, site.url, { [SAVE_KEY]: saveWithInn(settled({ gold: 1e6 }), 60, Date.now()) });
  await openHeld(page, site.url, '?debug&lang=en#/inn');
  await openHeld(other, site.url);
  const third = await context.newPage();
  await openHeld(third, site.url, '?debug&seed=8#/defense');
  for (const tab of [page, other, third])
    await (await context.newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

  // Each loss of focus is a checkpoint, and each change of speed a write of the inn.
  const playOn = (tab) =>
    tab.evaluate(async () => {
      for (let write = 0; write < 60; write++) {
        window.nightMarket.step(2);
        dispatchEvent(new Event('blur'));
        await new Promise((resolve) => setTimeout(resolve));
        [...document.querySelectorAll('button')].find((each) => each.textContent === 'Resume').click();
      }
      return window.nightMarket.snapshot().tick;
    });
  const keepInn = () =>
    page.evaluate(async () => {
      for (let write = 0; write < 60; write++) {
        [...document.querySelectorAll('button')]
          .find((each) => each.textContent === (write % 2 ? '5×' : '1×'))
          .click();
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
  const [seven, eight] = await Promise.all([playOn(other), playOn(third), keepInn()]);
  expect(Math.min(seven, eight)).toBeGreaterThanOrEqual(120);

  await expect
    .poll(async () => {
      const { defense, inn } = await storedSave(page);
      return [
        inn.speed,
        Object.fromEntries(defense.unfinished.map(({ seed, score }) => [seed, score.ticks])),
      ];
    })
    .toEqual([5, { 7: seven, 8: eight }]);
  await expect(page.getByText('another tab')).toHaveCount(0);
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
    ]) {
      await chooseFile(page, 'Import save', content);
      await expect(warning(page)).toContainText(cause);
    }
    await chooseFile(page, 'Import save', V2);
    await expect(page.getByRole('row')).toHaveText([
      'ContentsNowAfter',
      'Your stall’s nameOld stall客棧🍜 <b>Mei</b>',
      'Most waves in Classic06',
      'Most waves in Mask Night015',
      `Mask Night feats0${fixture(2).defense.night.feats.length}`,
      `Runs in the history0${fixture(2).defense.history.length}`,
      'Unfinished runs02',
      'Sprout harvests00',
      'Card games finished00',
      'Days at the inn00',
    ]);
    await press(page, 'Cancel');
    expect(await storedText(page)).toBe(before);

    for (const file of [V2, V1]) {
      await chooseFile(page, 'Import save', file);
      await press(page, 'Replace');
      await expect(warning(page)).toHaveText('The save was replaced.');
    }
    const exported = await download(page, 'Export save');
    expect(exported.name).toMatch(/^night-market-save-\d{4}-\d\d-\d\d\.json$/);
    expect(JSON.parse(exported.text)).toMatchObject(asVersion7(JSON.parse(V1)));

    await reloadedBy(page, () => page.reload());
    await expect(button(page, 'Continue wave 3')).toBeVisible();
    await press(page, 'Settings', 'Save data');
    await expect(page.locator('.kept time')).toHaveText([/\d\d:\d\d/, /\d\d:\d\d/]);
    await press(page, 'Go back to it', 'Replace');
    await expect.poll(() => storedText(page)).toBe(before);
  },
);

test('a damaged value is named, in a stored save and in an import, and costs nothing else', async ({
  page,
  site,
}) => {
  const save = fixture(6);
  const [run] = save.defense.history;
  run.replay = run.replay.slice(0, -9);
  Object.assign(save.settings, { musicVolume: 101, language: 'en' });
  const damaged = JSON.stringify(save);
  const named = 'a setting (settings.musicVolume), part of a past run (defense.history.0.replay)';

  await store(page, site.url, { [SAVE_KEY]: damaged, 'night-market:save:last-good': damaged });
  await openHeld(page, site.url, '?debug#/');
  await expect(warning(page)).toContainText(named);
  expect((await download(page, 'Export what was set aside')).text).toBe(damaged);
  [run.replay, save.settings.musicVolume] = [null, 70];
  expect(await storedSave(page)).toEqual(asVersion7(save));

  await reloadedBy(page, () => page.reload());
  await press(page, 'Settings', 'Save data');
  await expect(warning(page)).toHaveCount(0);
  await expect(page.locator('.kept li')).toContainText([named]);
  await chooseFile(page, 'Import save', damaged);
  await expect(warning(page)).toContainText(named);
});

test('a garbled save gives way to its last good copy, and can be exported', async ({ page, site }) => {
  const damaged = V1.slice(0, 2000);
  await store(page, site.url, { [SAVE_KEY]: damaged, 'night-market:save:last-good': V1 });
  const game = await openHeld(page, site.url, '?debug#/defense');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await game.snapshot()).toMatchObject({ wave: 3, tick: 1289 });
  await expect(warning(page)).toContainText('last good copy');
  expect((await download(page, 'Export what was set aside')).text).toBe(damaged);
});

test('a save from a newer version is never overwritten', async ({ page, site }) => {
  await store(page, site.url, { [SAVE_KEY]: V1 });
  await openHeld(page, site.url);
  await storeRecord(page, 'version', 99);
  await expect(warning(page)).toContainText('newer version');
  const newer = await storedText(page);
  await lose(page);
  expect(await storedText(page)).toBe(newer);
});

for (const granted of [true, false]) {
  test(`lasting storage is asked for once there is progress, and ${granted ? 'then no' : 'if refused, seldom an'} export is offered`, async ({
    page,
    site,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => (window.asked++, answer);
    }, granted);
    const offer = button(page, 'Save a copy');
    await openHeld(page, site.url);
    await fight(page, 120);
    expect(await page.evaluate('asked')).toBe(0);
    await lose(page);
    expect(await page.evaluate('asked')).toBe(1);
    await expect(offer).toHaveCount(0);

    await press(page, 'Quit');
    for (const [days, due] of [
      [0, true],
      [13, false],
      [15, true],
      [16, false],
    ]) {
      if (days > 0) await page.clock.setFixedTime(Date.now() + days * 86_400_000);
      if (days > 0) await reloadedBy(page, () => page.reload());
      await expect(button(page, 'Almanac')).toBeVisible();
      await expect(offer).toHaveCount(Number(due && !granted));
    }
  });
}
