import sharp from 'sharp';
import { CORE, expect, test } from './game';
import {
  loseLastLife,
  button,
  BYSTANDER,
  dialog,
  draw,
  frames,
  FULL_STOCK,
  heading,
  loseRun,
  openHeld,
  openScenario,
  pressAll,
  TITLE,
} from './situations';

/** A thumbnail of the canvas, read in the frame that draws it. */
const picture = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(96, 54).getContext('2d');
    pen.drawImage(document.querySelector('canvas'), 0, 0, 96, 54);
    return [...new Uint32Array(pen.getImageData(0, 0, 96, 54).data.buffer)];
  });

test(
  'a lost context pauses the game, and a restored one draws everything again',
  CORE,
  async ({ page, game }) => {
    await openScenario(game, { stock: FULL_STOCK, enemies: [{ kind: 'red', x: 1500, y: 400 }] });
    await page.keyboard.press('Escape');
    await game.hold(false);
    // The scenery is painted only every few frames.
    await frames(page, 4);
    const before = await picture(page);
    expect(new Set(before).size).toBeGreaterThan(1000);
    await game.hold();
    await page.keyboard.press('Escape');

    const graphics = await page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await graphics.evaluate((context) => context.loseContext());
    await expect(page.getByRole('alert')).toContainText('The graphics were interrupted');
    await game.hold(false);
    await page.keyboard.press('Escape');
    expect(await game.snapshot()).toMatchObject({ phase: 'paused', tick: 0 });

    await graphics.evaluate((context) => context.restoreContext());
    await expect(page.getByRole('alert')).toHaveCount(0);
    const after = await picture(page);
    expect(after.filter((pixel, index) => pixel !== before[index]).length).toBe(0);
    await button(page, 'Resume').click();
    await page.waitForFunction(() => window.nightMarket.snapshot().tick > 0);
  },
);

test('without WebGL 2 a message says so', async ({ page, site }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its canvas below
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('This game needs WebGL 2');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

for (const [part, files] of [
  ['the atlas', '**/opening-*.webp'],
  ['the renderer’s code', '**/Playfield-*.js'],
]) {
  test(`when ${part} fails to load, a message stands until it comes`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to (load|fetch)/);
    await page.route(files, (route) => route.abort());
    await page.goto(`${site.url}#/defense`, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
    await page.unroute(files);
    await expect(heading(page, 'Wave 1')).toBeVisible();
  });
}

test('when the WebGL code fails to load, a message offers a retry that works', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to (load|fetch)/);
  await page.route('**/WebGLRenderer-*.js', (route) => route.abort());
  await page.goto(`${site.url}#/defense`, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Wave 1')).toBeVisible();
});

test('after a zoom or a new pixel ratio the canvas is sharp, and the HUD and clicks line up', async ({
  page,
  game,
}) => {
  await openHeld(game);
  const devTools = await page.context().newCDPSession(page);
  for (const { width, height, ratio, shown, pixels } of [
    { width: 480, height: 270, ratio: 2, shown: { x: 0, y: 0, width: 480, height: 270 }, pixels: '960×540' },
    {
      width: 800,
      height: 360,
      ratio: 1.5,
      shown: { x: 80, y: 0, width: 640, height: 360 },
      pixels: '960×540',
    },
    {
      width: 320,
      height: 400,
      ratio: 1,
      shown: { x: 0, y: 110, width: 320, height: 180 },
      pixels: '320×180',
    },
  ]) {
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    // Unlike a real screen, emulation does not make the browser look at its media queries again. This does.
    await page.emulateMedia({ colorScheme: ratio === 2 ? 'dark' : 'light' });
    const measure = (selector) =>
      page.locator(selector).evaluate((element) => {
        const box = element.getBoundingClientRect();
        return Object.fromEntries(['x', 'y', 'width', 'height'].map((side) => [side, Math.round(box[side])]));
      });
    await expect.poll(() => measure('canvas')).toEqual(shown);
    await expect
      .poll(() => page.locator('canvas').evaluate((canvas) => `${canvas.width}×${canvas.height}`))
      .toBe(pixels);
    expect(await measure('.top-hud')).toMatchObject({ x: shown.x, y: shown.y, width: shown.width });

    await game.scenario({ stock: FULL_STOCK });
    const scale = shown.width / 1920;
    await page.mouse.click(shown.x + 880 * scale, shown.y + 1020 * scale);
    expect((await game.step(1)).buff).toBe('bubbleTea');
  }
});

/** Does to the page what a browser's translator does: every text node is replaced by a `<font>`. */
function translateForever() {
  const translate = () => {
    const texts = document.evaluate(
      '//*[@id="root"]//text()[not(parent::font)]',
      document,
      null,
      XPathResult.ORDERED_NODE_SNAPSHOT_TYPE,
    );
    for (let index = 0; index < texts.snapshotLength; index++) {
      const text = texts.snapshotItem(index);
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  };
  new MutationObserver(translate).observe(document, { childList: true, subtree: true });
}

test('a held street is still there after a resize', async ({ page, game }) => {
  await openHeld(game);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('.stage > canvas')).toHaveJSProperty('width', 640);
  await frames(page, 2);
  const street = await page.screenshot({ clip: { x: 0, y: 60, width: 640, height: 220 } });
  expect((await sharp(street).stats()).channels[0].mean).toBeGreaterThan(20);
});

test('an auto-translated page plays on, and its numbers stay live', async ({ page, game }) => {
  await page.addInitScript(translateForever);
  await openHeld(game, TITLE);
  await expect(page.locator('font').getByText('Almanac')).toBeVisible();
  await button(page, 'Settings').click();
  for (const name of ['Controls', 'Save data', 'General', '繁體中文', 'English', 'Back', 'Play'])
    await button(page, name).last().press('Enter');
  await loseRun(page, game);
  await expect(dialog(page, 'Closing time')).toContainText('Waves survived1');

  await game.scenario({ wave: 5, stock: { tofu: 3 }, enemies: [{ ...BYSTANDER, y: 520, hp: 99 }] });
  await pressAll(page, 'Digit2');
  await page.keyboard.down('Space');
  await game.step(15);
  await expect(page.getByRole('group', { name: 'Ammo' })).toContainText('4/6');
  await game.step(120);
  await expect(page.getByRole('group', { name: 'Ammo' })).toContainText('Reloading');
  await expect(page.getByText('No dish')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Ghosts left' })).toHaveText('Ghosts left1');
});

test('ten restarts leave no textures or memory behind', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.liveTextures = 0;
    for (const [method, change] of [
      ['createTexture', 1],
      ['deleteTexture', -1],
    ]) {
      const original = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (texture) {
        window.liveTextures += change;
        return original.call(this, texture);
      };
    }
  });
  await openHeld(game);
  await page.keyboard.down('Space');
  const devTools = await page.context().newCDPSession(page);
  const afterRestarts = async (count) => {
    for (let left = count; left > 0; left--) {
      await game.scenario({ enemies: [BYSTANDER] });
      await page.evaluate(() => window.nightMarket.crowd(60, 60));
      await game.step(60);
      await draw(page, game);
      expect((await loseLastLife(game)).phase).toBe('over');
      await page.keyboard.press('Enter');
    }
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    return { heap: usedSize, textures: await page.evaluate(() => window.liveTextures) };
  };
  // The bosses' atlas arrives late, and must not be taken for a leak.
  await draw(page, game);
  await game.scenario({ enemies: [BYSTANDER] });
  await draw(page, game);
  await expect(page.getByLabel('Setting up the stalls…')).toHaveCount(0);

  const before = await afterRestarts(3);
  const after = await afterRestarts(10);
  console.log('Before and after ten restarts:', JSON.stringify([before, after]));
  expect(before.textures).toBeGreaterThan(0);
  expect(after.textures).toBe(before.textures);
  // Compiled code still grows a little as the engine warms up.
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
});
