import { at, staffer, worker } from '../games/inn/inns';
import { ambushed } from '../games/inn/tales';
import { expect, test } from './game';
import { choose, entry, mornings, openPanel, savedInn, settled, sheet, skipUnread, visit } from './innVisit';
import { button, dialog } from './player';

const notices = (page) => page.locator('.inn-notices');
const line = (page) => page.getByRole('log').locator('p');

test('affection: a talk, a request and a gift win a friend, whose chapter then waits', async ({
  page,
  game,
}) => {
  const chef = worker('chef', 'stove', {
    affection: 30,
    request: { due: null, travelled: false },
    requestsMade: 1,
  });
  await visit(
    page,
    game,
    settled({ staff: [chef], menu: ['congee', 'wonton'], recipes: ['congee', 'wonton'] }),
  );
  await choose(page, 'Meng Siniang asks a favour');
  await choose(sheet(page), 'Listen');
  await choose(sheet(page), 'Done');
  await expect(sheet(page)).toContainText('Friend 45');
  await choose(sheet(page), 'Rare Spice');
  await expect(notices(page)).toContainText('loves it');
  await sheet(page).getByRole('button', { name: 'Pastries' }).press('Enter');
  await expect(notices(page)).toContainText('One gift a day');
  const before = staffer(await savedInn(page), 'chef').affection;
  await choose(sheet(page), 'Talk');
  await skipUnread(page);
  await page.locator('.inn-choices button').first().click();
  await skipUnread(page);
  expect(staffer(await savedInn(page), 'chef').affection).not.toBe(before);
  await page.locator('.inn-calls button').first().click();
  await expect(dialog(page, 'Story')).toBeVisible();
  expect((await savedInn(page)).tales.reading.story).toBe('chef.1');
});

test('story: a scene types, turns by key, plays itself, keeps a history, and is saved in mid-line', async ({
  page,
  game,
}) => {
  await visit(page, game, settled({ minute: at(22, 3) }));
  await mornings(page, 1);
  await choose(page, 'The Longest Tab');
  await expect(line(page)).toHaveClass(/typing/);
  await expect(line(page)).not.toHaveClass(/typing/);
  const first = await line(page).textContent();
  await page.keyboard.press('Enter');
  await expect(line(page)).not.toHaveText(first);
  await choose(page, 'Auto');
  await expect.poll(async () => (await savedInn(page)).tales.reading.line).toBe(2);
  await choose(page, 'History');
  await expect(dialog(page, 'History').getByRole('listitem')).toHaveCount(3);
  await page.keyboard.press('Escape');
  await choose(page, 'Auto');
  const left = await line(page).textContent();
  await choose(page, 'Save and step out');
  await expect(button(page, 'Go on with the scene')).toBeVisible();
  await page.reload();
  await expect(line(page)).toHaveText(left);
});

test('story: read text is skipped at one press, and reading again changes nothing', async ({
  page,
  game,
}) => {
  const inn = settled();
  Object.assign(inn.tales, { played: { opening: 0, 'main.1': 0 }, read: ['main.1'] });
  await visit(page, game, inn);
  await openPanel(page, 'Stories');
  await choose(sheet(page), 'The Longest Tab');
  await choose(page, 'Skip');
  await page.locator('.inn-choices button').first().click();
  await choose(page, 'Close');
  expect(await savedInn(page)).toMatchObject({
    gold: inn.gold,
    personality: inn.personality,
    tales: { reading: null },
  });
});

test('events: a festival comes on its day, and its choice has consequences', async ({ page, game }) => {
  const inn = settled({ minute: at(22, 223) });
  inn.tales.played['main.1'] = 223;
  await visit(page, game, inn);
  await mornings(page, 1);
  await openPanel(page, 'Seasons');
  await expect(sheet(page).getByRole('listitem').filter({ hasText: 'Mid-Autumn' })).toContainText('Today');
  await openPanel(page, 'Stories');
  await choose(sheet(page), 'Festivals');
  await sheet(page).locator('.inn-volumes button').click();
  await skipUnread(page);
  await page.locator('.inn-choices button').first().click();
  await expect(notices(page).locator('.inn-chips').first()).toBeVisible();
  const after = await savedInn(page);
  expect([after.tally.festivals, after.personality]).toEqual([
    1,
    expect.not.objectContaining(inn.personality),
  ]);
});

test('learning: a book and a master each give a level', async ({ page, game }) => {
  await visit(
    page,
    game,
    settled({ staff: [worker('manager', null, { skills: { combat: 2, medicine: 0 } })] }),
  );
  await openPanel(page, 'Study');
  await choose(sheet(page), 'Shen Qingshan');
  await choose(entry(page, 'The Dispensary’s Formulas'), 'Read');
  await mornings(page, 2);
  await expect(entry(page, 'The Dispensary’s Formulas')).toContainText('Medicine Lv 1');
  await choose(entry(page, 'Old Han'), 'Learn');
  await mornings(page, 3);
  await expect(entry(page, 'Old Han')).toContainText('Combat Lv 3');
});

test('combat: an ambush is fought with each action, reloaded, and settled on auto', async ({
  page,
  game,
}) => {
  const staff = [worker('guard', null, { attributes: { dexterity: 90, strength: 60 } })];
  await visit(page, game, ambushed('fuyang', ['guard'], { staff, items: { salve: 1 } }));
  await choose(page, 'Ambush: Fuyang');
  const said = page.locator('.inn-commentary');
  const act = async (expected, ...names) => {
    // A line passes in a second, which a busy machine could miss.
    const lines = await said.evaluateHandle((commentary) => {
      const seen = [];
      const changes = { characterData: true, childList: true, subtree: true };
      new MutationObserver(() => seen.push(commentary.textContent)).observe(commentary, changes);
      return seen;
    });
    for (const name of names) await choose(page.locator('.inn-moves'), name);
    await expect.poll(() => lines.evaluate((seen) => seen.join('\n'))).toMatch(expected);
    await expect(said).toHaveText('Shi Gan’s turn');
  };
  await choose(page, /^Bandit/);
  await act(/Shi Gan (hits|misses) Bandit/, 'Attack');
  await act('stands on guard', 'Defend');
  await act('Heavy Blow', 'Skill', 'Heavy Blow');
  await act('gets back', 'Item', 'Salve');
  const lives = await page.locator('.inn-fighter .tag').allTextContents();
  await page.reload();
  await expect(page.locator('.inn-fighter .tag')).toHaveText(lives);
  await choose(page, 'Auto');
  await choose(dialog(page, 'Victory!'), 'Go on');
  expect(await savedInn(page)).toMatchObject({
    battle: null,
    items: { salve: 0 },
    missions: [{ ambush: 'won' }],
    ledger: { total: { missions: 60 } },
  });
});

test('combat: a party can run', async ({ page, game }) => {
  const staff = [worker('guard', null, { attributes: { dexterity: 100 } })];
  await visit(page, game, ambushed('ferry', ['guard'], { staff }));
  await choose(page, 'Ambush: The Ferry');
  await choose(page, 'Flee');
  await choose(dialog(page, 'You got away'), 'Go on');
  expect((await savedInn(page)).missions[0].ambush).toBe('fled');
});

test('missions: the risk and the empty station are shown first, and the party comes home paid', async ({
  page,
  game,
}) => {
  await visit(page, game, settled({ staff: [worker('player', 'stove'), worker('guard', 'security')] }));
  await openPanel(page, 'Road');
  await choose(sheet(page), 'The Ferry');
  await choose(sheet(page), 'Shi Gan');
  await expect(sheet(page)).toContainText(/Ambush60%.*Odds on auto over 95%.*Left with nobody: Guarding/);
  await page.getByRole('switch').check();
  await choose(sheet(page), 'Set out');
  await expect(sheet(page)).toContainText('Back in 48 hours');
  await mornings(page, 3);
  await expect(notices(page)).toContainText(/Back from The Ferry: .+Gold \+300/);
});

test('trade: a year of prices is charted, and selling back loses money', async ({ page, game }) => {
  await visit(page, game, settled());
  await openPanel(page, 'Market');
  await expect(entry(page, 'Silk').getByRole('img', { name: /last twelve months/ })).toBeVisible();
  await choose(entry(page, 'Silk'), 'Buy');
  await expect(entry(page, 'Silk')).toContainText('Have 1');
  await choose(entry(page, 'Silk'), 'Sell');
  const { gold, goods } = await savedInn(page);
  expect([gold < 1000, goods.silk.held]).toEqual([true, 0]);
});

test('technology: a node is built in days, and opens the next', async ({ page, game }) => {
  await visit(page, game, settled({ gold: 9000 }));
  await openPanel(page, 'Crafts');
  const wok = sheet(page).getByRole('button', { name: 'Iron Wok' });
  await expect(wok).toBeDisabled();
  await choose(sheet(page), 'Bellows');
  await mornings(page, 3);
  await expect(sheet(page).getByRole('button', { name: 'Bellows' })).toHaveAccessibleName(/Built/);
  await expect(wok).toBeEnabled();
});

test('seasons: a preparation lasts until the next season brings other guests', async ({ page, game }) => {
  await visit(page, game, settled({ minute: at(9, 89) }));
  await openPanel(page, 'Seasons');
  await choose(entry(page, 'Blossom viewing'), 'Prepare');
  await expect(entry(page, 'Oilcloth umbrellas').getByRole('button')).toBeDisabled();
  await mornings(page, 1);
  await expect(sheet(page)).toContainText(/Summer.*More guests: Porter/);
  await expect(entry(page, 'Iced plum water').getByRole('button')).toBeEnabled();
});

test('achievements: a plaque is earned and hung, and can be taken down', async ({ page, game }) => {
  await visit(page, game, settled({ gold: 12_000 }));
  await mornings(page, 1);
  await expect(notices(page)).toContainText('A new plaque: Ten Thousand Strings');
  await openPanel(page, 'Plaques');
  expect((await savedInn(page)).plaques).toEqual(['rich']);
  await choose(entry(page, 'Ten Thousand Strings'), 'Hung');
  expect((await savedInn(page)).plaques).toEqual([]);
});
