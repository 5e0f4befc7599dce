import { saveWith } from '../../src/tools/film/stagedSave';
import { awaiting } from '../games/inn/tales';
import { expect } from './game';
import { SAVE_KEY, storedSave } from './storage';

export const settled = (changes?) => awaiting([], changes);

/** Opens a stored inn. It is paused, unless given a speed. */
export async function visit(page, game, inn, { speed = 0, awayMs = 0, language = 'en', before = null } = {}) {
  const text = saveWith({ inn: { inn, speed, paidUntil: Date.now() - awayMs, keeper: 'staged', before } });
  await page.addInitScript(([key, value]) => void (localStorage[key] ??= value), [SAVE_KEY, text]);
  await game.open(`?debug&lang=${language}#/inn`);
  await expect(page.locator('.inn-top')).toBeAttached();
}

export const savedInn = async (page) => (await storedSave(page)).inn.inn;
export const sheet = (page) => page.locator('.inn-sheet');
export const entry = (page, name) => sheet(page).getByRole('listitem', { name, exact: true });
export const choose = (within, name) => within.getByRole('button', { name }).first().click();
export const openPanel = (page, name) =>
  page.locator('.inn-panel-bar').getByRole('button', { name, exact: true }).click();

export async function mornings(page, count) {
  for (let day = 0; day < count; day++) await choose(page, 'Next morning');
}

export async function skipUnread(page) {
  await choose(page, /^(Skip|跳過)$/);
  await choose(page, /Skip\?|要跳過/);
}
