import { FEATS } from '../../src/games/inn/content/feats';
import * as ids from '../../src/games/inn/content/ids';
import { STORIES, TITLED } from '../../src/games/inn/content/stories';
import { act, at, guest, pass, range, worker } from '../games/inn/inns';
import { expect } from './game';
import { choose, settled, sheet, skipUnread, visit } from './innVisit';

const longest = (texts) => Math.max(...texts.map(({ text }) => text.en.length));

/** Last month, closed, with the longest things that can be said of it. */
function eventfulMonth({ minute, ledger }) {
  const closed = at(22, Math.floor(minute / at(0, 30)) * 30 - 1);
  const party = ['player', 'storyteller', 'accountant'];
  const trip = { what: 'returned', place: 'tianmu', party, lots: 12, worth: 14_776 };
  const sums = { dishes: 123_456, food: -45_678, wages: -12_345 };
  ledger.months = [0.7, 1].map((share, index) => ({
    index,
    sums: Object.fromEntries(Object.entries(sums).map(([key, gold]) => [key, Math.round(share * gold)])),
    served: 2345,
    lost: 123 - index,
  }));
  const takings = range(30).map((day) => 3000 + ((day * 811) % 2000));
  return [
    { ...trip, outcome: 'fled', gains: {} },
    { ...trip, outcome: 'done', gains: { gold: 1200, gear: 'sabre', items: ['rareSpice'] } },
    { what: 'researched', dish: 'orangeCrab' },
    { what: 'banquetWon', gold: 1400, count: 2 },
    { what: 'hired', who: 'accountant' },
    { what: 'monthClosed', profit: 65_433, reputation: 99.96, exterior: 5, takings, seen: true },
  ].map((fact, index, all) => ({ ...fact, minute: closed - at(0, all.length - 1 - index) }));
}

/** Everyone hired, most things done, and something waiting in every corner. */
function crowdedInn() {
  const posts = [
    'management',
    'stove',
    'lobby',
    'security',
    'lobby',
    'stove',
    'stage',
    'stage',
    'buying',
    'cleaning',
  ];
  const request = { due: 1400, travelled: false };
  const staff = ids.EMPLOYEE_IDS.map((who, index) =>
    worker(who, posts[index], { affection: 85, request, tried: [...ids.GIFT_IDS] }),
  );
  const start = settled({
    owner: { name: '夜市'.repeat(6), gender: 'female' },
    minute: at(9, 1300),
    gold: 987_654,
    reputation: 100,
    levels: { lobby: 3, kitchen: 3, storage: 3, cellar: 1, roomA: 3, roomB: 2, yard: 2 },
    staff,
    techs: ids.TECH_IDS.slice(0, 4),
    feats: Object.keys(FEATS).slice(0, 16),
    banquet: { day: null, pleased: 0 },
  });
  const inn = pass(
    act(
      start,
      { type: 'invent', tech: 'signboard' },
      { type: 'dispatch', place: 'suzhou', party: ['player', 'storyteller', 'musician'], auto: false },
    ),
    200,
  );
  const wordiest = STORIES.filter(({ kind, choices }) => kind === 'main' && choices?.length === 4).toSorted(
    (a, b) => longest(b.choices) - longest(a.choices),
  )[0];
  inn.chronicle.unshift(...eventfulMonth(inn));
  inn.guests = range(14).map((id) => guest({ id }));
  inn.missions[0].ambush = 'sprung';
  inn.tales.played = Object.fromEntries(TITLED.map(({ id }) => [id, 0]));
  inn.tales.waiting = [wordiest.id];
  return inn;
}

/** Calls `look` on each of the inn's screens. */
export async function innTour(page, game, language, size, look) {
  const inn = crowdedInn();
  const before = { minute: inn.minute - at(0, 20), total: {}, tally: inn.tally, reputation: 88.8 };
  await page.setViewportSize(size);
  await visit(page, game, inn, { language, before });
  await look('away report');
  await choose(page, /Card for month|月月報/);
  await look('month’s card');
  await choose(page, /^(Close|收起來)$/);
  await choose(page, /Back to work|繼續經營/);
  const panels = page.locator('.inn-panel-bar button');
  const eachTab = async (name) => {
    for (const [index, tab] of (
      await sheet(page).locator('.tabs').first().getByRole('button').all()
    ).entries()) {
      await tab.click();
      await look(`${name} ${index}`, true);
    }
  };
  for (let panel = 15; panel >= 0; panel--) {
    await panels.nth(panel).click();
    await look(`panel ${panel}`);
    if (panel === 15) await page.locator('.inn-calendar button').nth(6).click();
    if (panel === 10) await page.locator('.inn-map button').nth(1).click();
    if (panel === 1 || panel === 7) await sheet(page).getByRole('button', { name: '›' }).nth(1).click();
    if ([1, 7, 10, 15].includes(panel)) await look(`panel ${panel}, one of them`);
    await eachTab(`panel ${panel}, tab`);
  }
  await sheet(page)
    .getByRole('button', { name: /^(Assign|指派)$/ })
    .first()
    .click();
  await look('assignment');
  await page.keyboard.press('Escape');
  for (let room = 0; room < 6; room++) {
    await page.locator('.inn-rooms button').nth(room).click();
    await look(`room ${room}`);
  }
  const zoom = page.locator('.touch .inn-rooms button').last();
  if (await zoom.count()) {
    await page.locator('.inn-rooms button').nth(1).click();
    await zoom.click();
    await look('room, enlarged', true);
    await zoom.click();
  }

  await page.locator('.inn-calls button').first().click();
  await page.keyboard.press('Escape');
  await look('fight');
  for (const drawer of [1, 3]) {
    await page.locator('.inn-moves button').nth(drawer).click();
    await look(`fight, drawer ${drawer}`, true);
    await page.keyboard.press('Escape');
  }
  await page.locator('.inn-moves button').last().click();
  await look('verdict');
  await page.locator('.inn-verdict button').click();
  for (let day = 0; day < 7; day++) await choose(page, /Next morning|到隔天早上/);
  await page.locator('.inn-calls button').first().click();
  await skipUnread(page);
  await expect(page.locator('.inn-choices')).toBeVisible();
  await look('choices');
  await choose(page, /History|回顧/);
  await look('history');
}
