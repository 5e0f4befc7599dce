import sharp from 'sharp';
import type { ServiceRun } from '../games/defense/rules/night/service/run';
import { enemyOf } from '../games/defense/rules/ruleSet';
import type { Run } from '../games/defense/rules/run';
import { TICK_MS } from '../kernel/FixedClock';
import { launchChromium, listen } from './browser/session';
import { CASTS, seedWith, takeAround } from './film/botRun';
import { Camera, TICKS_A_FRAME } from './film/Camera';
import { innShots } from './film/innShots';
import { placeShots } from './film/places';
import { serveBuild } from './server';

const FOLDER = 'docs/images';

/** Lightning has just jumped through a mixed crowd, with a boss on the field. */
function isBigChain({ enemies, buff, tick, rules, boxDurability, player }: Run): boolean {
  const struck = enemies.items.filter(({ hitAtTick }) => tick - hitAtTick === 4);
  const hasBoss = enemies.items.some(({ kind, x }) => enemyOf(rules, kind).rank === 'boss' && x < 1800);
  return (
    buff === 'platter' &&
    new Set(struck.map(({ kind }) => kind)).size >= 3 &&
    player.x > 540 &&
    hasBoss &&
    boxDurability > 2
  );
}

/** In Keelung a table is half served and another waits, among carts, with a bowl on its way. */
function isBusyNight(run: Run): boolean {
  const { enemies, buff, service, night, tick } = run as ServiceRun;
  const customers = enemies.items.filter(({ table, veiled }) => table && !veiled);
  const justPaid = service.coins.items.filter(({ droppedAtTick }) => tick - droppedAtTick < 30);
  return (
    customers.length >= 4 &&
    justPaid.length >= 2 &&
    enemies.items.length - customers.length >= 3 &&
    service.carts.filter(Boolean).length >= 3 &&
    service.dangers.length > 0 &&
    buff !== null &&
    service.route.at(-1) === 'keelung' &&
    !night.twist
  );
}

async function keep(name: string, png: Buffer): Promise<void> {
  await sharp(png).resize(1600).webp({ quality: 82 }).toFile(`${FOLDER}/${name}.webp`);
  console.log(`${FOLDER}/${name}.webp`);
}

const seed = seedWith(CASTS.classic, isBigChain);
const site = await listen(serveBuild('dist'));
const browser = await launchChromium();
try {
  const moment = takeAround(CASTS.classic, seed, isBigChain, 60, 0);
  for (const language of ['zh-Hant', 'en'] as const) {
    const camera = await Camera.open(browser, site.url, language, 1920, moment);
    const { page } = camera;
    await camera.play(moment.commands);
    const fight = await camera.still();
    await keep(`play-${language}`, fight);
    if (language === 'zh-Hant') {
      await sharp(fight).resize(1200, 630).jpeg({ quality: 80 }).toFile('public/preview.jpg');
    } else {
      let phase = await camera.skipToNextScreen();
      if (phase === 'picking') await keep('picker', await camera.still());
      for (; phase === 'picking'; phase = await camera.skipToNextScreen()) await page.keyboard.press('Enter');
      await keep('results', await camera.still());
      await page.evaluate(() => (location.hash = '/workbench'));
      await page.getByRole('button', { name: 'Tweak', exact: true }).dispatchEvent('click');
      await page.getByRole('button', { name: 'So Hungry', exact: true }).dispatchEvent('click');
      await page.getByLabel('Reload time').fill('-2');
      await page.getByRole('button', { name: 'Run the bots' }).dispatchEvent('click');
      await page.getByText('over 100 seeds').waitFor({ timeout: 120_000 });
      await keep('workbench', await camera.still());
    }
    await page.close();
  }

  const nightSeed = seedWith(CASTS.night, isBusyNight);
  const night = takeAround(CASTS.night, nightSeed, isBusyNight, 60, 0);
  const nightCamera = await Camera.open(browser, site.url, 'en', 1920, night);
  await nightCamera.play(night.commands);
  await keep('mask-night', await nightCamera.still());
  await nightCamera.page.close();

  for (const shots of [placeShots, innShots])
    for (const [name, png] of await shots(browser, site.url)) await keep(name, png);

  const clip = takeAround(CASTS.night, nightSeed, isBusyNight, 150, 150);
  const camera = await Camera.open(browser, site.url, 'en', 800, clip);
  const frames: Buffer[] = [];
  await camera.play(clip.commands, async () => frames.push(await camera.still()));
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 78, loop: 0, delay: frames.map(() => Math.round(TICKS_A_FRAME * TICK_MS)) })
    .toFile(`${FOLDER}/clip.webp`);
  console.log(`${FOLDER}/clip.webp`);
} finally {
  await browser.close();
  site.close();
}
