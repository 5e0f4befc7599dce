import { ORDERS } from '../../src/games/defense/content/night/service';
import { MASK_NIGHT } from '../../src/games/defense/rules/ruleSets';
import { CAREER, careerScreens, NOW, raceScreens } from './afterANightTour';
import { expect } from './game';
import { endNightWave, expertsNight, NIGHT_ROUTE, openCounter, storeNightSave } from './nights';
import { BYSTANDER, FULL_STOCK, openHeld, savedRun } from './situations';
import { LONG_KEYS, WIDEST_NAME } from './tour';

const DECK = MASK_NIGHT.upgrades.map((card) => [card.id, card]);
/** As many different cards as a night can take before dawn. */
const HAND = Object.fromEntries(DECK.slice(0, 15).map(([id]) => [id, 2]));
const WHOLE_DECK = Object.fromEntries(DECK.map(([id, { maxStacks }]) => [id, maxStacks]));

const press = (page, name) => page.getByRole('button', { name }).last().press('Enter');

const CARTS = MASK_NIGHT.carts.map(({ id }, index) => ({ id, level: 1 + (index % 2) }));
/** Those with the longest words. */
const CHARMS = ['sendOff', 'houseSpecial', 'coinShot', 'steady'];
const SPOTS = MASK_NIGHT.service.counter.spots.length;

/** Records under these rules and the ones before, with the widest numbers that are written in full. */
function veteranOfNights() {
  const [plain, day] = [savedRun({ rules: 1 }), Math.floor(NOW / 86_400_000)];
  const carts = CARTS.slice(-SPOTS).map((cart) => ({ ...cart, deeds: 888_888 }));
  const charms = CHARMS.map((id) => ({ id, deeds: 888_888 }));
  const route = ['shilin', 'keelung', 'tainan'];
  const service = { takings: 888_888_888, bestStreak: 8, served: 8888, carts, charms, cards: {}, route };
  const run = (rules, night) => ({
    ...plain,
    rules,
    score: {
      ...plain.score,
      upgrades: WHOLE_DECK,
      night: { mask: 'farSight', difficulty: 5, day: null, dawn: true, ...night },
      ...(rules > 2 && { service }),
    },
  });
  const records = (rules, night) => ({ best: run(rules, night), bestAssisted: run(rules, night) });
  const boards = (rules) => ({
    prince: records(rules),
    tiger: records(rules),
    daily: records(rules, { day }),
  });
  return {
    history: Array.from({ length: 25 }, (_, index) => ({
      ...run(index < 20 ? 3 : 2, { day, dawn: index % 2 === 0 }),
      id: `night ${index}`,
      ended: false,
    })),
    records: { 1: { classic: { best: plain, bestAssisted: plain } }, 2: boards(2), 3: boards(3) },
    night: {
      choice: { mask: 'prince', difficulty: 4 },
      dawns: { prince: 5, tiger: 3 },
      feats: ['firstBoss', 'dishes'],
      ...CAREER,
    },
  };
}

async function eachButton(buttons, name, look) {
  for (const [index, button] of (await buttons.all()).entries()) {
    await button.press('Enter');
    await look(`${name} ${index + 1}`, index > 0);
  }
}

async function menus(page, look) {
  await eachButton(page.locator('.mask-rack button'), 'lobby', look);
  await eachButton(page.locator('.spice-rack button'), 'difficulty', (name) => look(name, true));
  await press(page, /^(Feats|成就)/);
  await look('feats');
  await page.keyboard.press('Escape');
  await press(page, /^(Best|最佳)/);
  await look('a night’s record');
  await page.keyboard.press('Escape');
  await press(page, /Almanac|圖鑑/);
  await eachButton(page.locator('.panel-body > .tabs button'), 'night almanac', (name) => look(name));
  await press(page, /^(Cards|卡牌)$/);
  await eachButton(page.locator('.almanac-page .tabs button'), 'school', (name) => look(name, true));
  await page.keyboard.press('Escape');
}

/** With the rest of the deck used up, the picker has to offer the three cards that are wanted. */
async function everyCard(game, look) {
  const seen = new Set();
  for (const [id, { evolves }] of DECK) {
    if (seen.has(id)) continue;
    const wanted = evolves
      ? [[id]]
      : DECK.filter(([other, card]) => !seen.has(other) && !card.evolves).slice(0, 3);
    const upgrades = { ...WHOLE_DECK, ...Object.fromEntries(wanted.map(([card]) => [card, 0])) };
    const { offers } = await endNightWave(game, { wave: 2, upgrades, night: { twist: 'blackout' } });
    await look(`picker ${offers.join(' ')}`, seen.size > 0);
    for (const offer of offers) seen.add(offer);
  }
  expect(seen.size).toBe(DECK.length);
}

async function orders(page, game, look) {
  const enemies = ORDERS.map((order, row) => ({ kind: 'diner', x: 1500, y: 300 + 150 * row, order }));
  const night = { tips: 9999, streak: MASK_NIGHT.service.tips.streak.most };
  await game.scenario({ wave: 12, night, enemies });
  await look('orders, no food');
  await game.scenario({ wave: 12, night, enemies, stock: FULL_STOCK });
  await look('orders, ready');
  await page.locator('.dish.stinkyTofu').click();
  await game.step(1);
  await look('orders, cooking', true);
}

async function counters(page, game, look) {
  await openCounter(game, { wave: 1, stock: { tofu: 3 } });
  await look('first counter');
  // Between them these two have every cart on the street.
  for (const { wave, carts } of [
    { wave: 14, carts: CARTS.slice(0, SPOTS) },
    { wave: 116, carts: CARTS.slice(-SPOTS) },
  ]) {
    await openCounter(game, { wave, stock: { tofu: 6, pearl: 2 }, night: { tips: 9999, carts } });
    await look(`counter ${wave}`);
    await page.locator('.cart-card').first().press('Enter');
    await look(`counter ${wave}, trading`);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    await look(`counter ${wave}, improving`, true);
  }
}

async function touring(page, game, look) {
  for (const wave of [5, 10]) {
    await endNightWave(game, { wave, night: {} });
    await game.choose((await game.snapshot()).offers[0]);
    await look(`route ${wave}`);
    await game.choose((await game.snapshot()).choices[1]);
    await game.choose('leave');
    await game.step(20);
    await look(`market ${wave + 1}`, true);
  }
  for (const charms of [CHARMS.slice(0, 1), CHARMS]) {
    await openCounter(game, { wave: 7 + charms.length, night: { tips: 230, charms } });
    await page.locator('.charm-tab').press('Enter');
    await look(`charms ${charms.length}`);
  }
  await page.locator('.charm-slot').first().press('Enter');
  await look('charms, selling', true);
}

async function watchedCounter(page, look) {
  const { replay } = expertsNight(({ wave }) => wave === 2).saved;
  await page.evaluate((code) => (location.hash = `/replay/${code}`), replay);
  await expect(page.locator('.replay-bar')).toBeVisible();
  await page.evaluate(() => {
    while (!window.nightMarket.step(10).night.counter);
  });
  await look('watched counter');
}

/** Calls `look` on every screen of Mask Night. Its second argument marks one that repeats another's markup. */
export async function nightTour(page, game, language, size, look) {
  await page.clock.setFixedTime(NOW);
  await storeNightSave(page, {
    ...veteranOfNights(),
    keys: { ...LONG_KEYS, reload: ['NumpadEqual', null], special: ['AudioVolumeUp', null] },
    settings: { language, stallName: WIDEST_NAME[language], muted: true },
  });
  await openHeld(game, NIGHT_ROUTE);
  await page.setViewportSize(size);
  await expect
    .poll(async () => (await page.locator('.stage').boundingBox()).width)
    .toBeCloseTo(size.width, 0);
  await menus(page, look);
  await careerScreens(page, look);

  const night = { mask: 'farSight', difficulty: 5, twist: 'rush' };
  await game.scenario({
    wave: 8,
    night,
    upgrades: { ...HAND, skyLantern: 2 },
    stock: FULL_STOCK,
    spawns: true,
  });
  await game.step(30);
  await look('twist and newcomer');
  await game.scenario({
    wave: 115,
    night: {},
    upgrades: WHOLE_DECK,
    enemies: [{ ...BYSTANDER, kind: 'frenzied' }],
  });
  await look('boss, whole deck');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await look('night pause');
  await game.scenario({
    night: { mask: 'granny' },
    upgrades: Object.fromEntries(Object.entries(HAND).slice(3)),
  });
  await page.keyboard.press('Escape');
  await expect(page.locator('.owned-cards li')).toHaveCount(12);
  await look('night pause, cards described');
  await orders(page, game, look);
  await counters(page, game, look);
  await touring(page, game, look);
  await everyCard(game, look);
  await endNightWave(game, {
    wave: 15,
    night: { ...night, carts: CARTS.slice(0, SPOTS), charms: CHARMS },
    upgrades: HAND,
  });
  await look('dawn');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('definition').nth(1)).toHaveText('15');
  await look('victory');
  await press(page, /What they do|查看效果/);
  await look('cards taken');
  await page.keyboard.press('Escape');
  await press(page, /Quit|回主選單/);
  await press(page, /Records|^紀錄/);
  await look('night records');
  await watchedCounter(page, look);
  await raceScreens(page, game, language, look);
}
